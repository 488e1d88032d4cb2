/* What the verifier, the parameter sets and the hash suites of SLH-DSA share. */
#ifndef PERK_SLH_DSA_H
#define PERK_SLH_DSA_H

#include "../../common/sha2/big_endian.h"
#include "../../common/verify/sig.h"

#define PERK_SLH_MAX_N 32

/* Where the fields of an address lie (FIPS 205, section 4.2). All are big-endian. */
enum {
    PERK_SLH_LAYER = 0,
    PERK_SLH_TREE = 8, /* after four bytes that are always zero */
    PERK_SLH_TYPE = 16,
    PERK_SLH_KEY_PAIR = 20,
    PERK_SLH_CHAIN_OR_HEIGHT = 24,
    PERK_SLH_STEP_OR_INDEX = 28,
    PERK_SLH_ADDRESS_BYTES = 32
};

typedef struct perk_slh_suite perk_slh_suite;

/* The start of the workspace. A suite's own state follows it. Every array is aligned to 4 bytes. */
typedef struct {
    size_t n;
    const perk_slh_suite *suite;
    perk_sig_input *in;
    uint8_t address[PERK_SLH_ADDRESS_BYTES];
    uint8_t node[PERK_SLH_MAX_N];    /* R at first, then the value on its way to the root */
    uint8_t sibling[PERK_SLH_MAX_N]; /* from an authentication path */
    uint8_t key[2 * PERK_SLH_MAX_N]; /* PK.seed and PK.root, n bytes each */
    uint8_t digest[64];              /* pieces of M', then its digest, then what each layer signs */
} perk_slh_state;

/* Two hashes are open at a time. One takes in each FORS root or chain end as it is finished, so
 * that no list of them is stored. The other serves everything else. */
typedef enum { PERK_SLH_SHORT, PERK_SLH_LIST } perk_slh_hash;

/* The hash functions of section 11. None reads input or calls by pointer, which keeps the stack's
 * bound tight. */
struct perk_slh_suite {
    /* H_msg, in the short hash. Ending it writes `digest`, and prepares for the functions below. */
    void (*begin_message)(perk_slh_state *s);
    void (*end_message)(perk_slh_state *s);

    /* H and T_l: begin with PK.seed and the address, absorb nodes, and end in `node`. */
    void (*begin)(perk_slh_state *s, perk_slh_hash which);
    void (*absorb)(perk_slh_state *s, perk_slh_hash which, const uint8_t *bytes, size_t size);
    void (*end)(perk_slh_state *s, perk_slh_hash which);

    /* Applies F to `node` once or more. The last byte of the address counts up from its value,
     * without a carry; the address itself is left as it was. */
    void (*chain)(perk_slh_state *s, unsigned steps);
};

extern const perk_slh_suite perk_slh_sha256, perk_slh_sha512, perk_slh_shake;

/* Table 2. The height of one XMSS tree is h'. */
typedef struct {
    const perk_slh_suite *suite;
    uint8_t n, d, h_prime, a, k;
} perk_slh_parameters;

int perk_slh_verify(perk_sig_input *in, void *workspace);
int perk_slh_read_key(perk_sig_input *in, void *workspace);

#endif
