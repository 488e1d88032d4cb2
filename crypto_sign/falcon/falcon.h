/* What Falcon's files share. */
#ifndef PERK_FALCON_H
#define PERK_FALCON_H

#include "../../common/options.h"
#include "../../common/verify/sig.h"

#ifndef PERK_WITH_FALCON
#define PERK_WITH_FALCON 0
#endif

enum {
    PERK_FALCON_NONCE_BYTES = 40,
    PERK_FALCON_HEAD_BYTES = 1 + PERK_FALCON_NONCE_BYTES, /* a header byte, then the nonce */
    PERK_FALCON_SHORTEST_CODE = 9                         /* bits, for a coefficient of s2 */
};

enum { PERK_FALCON_KEY_HEADER = 0x00, PERK_FALCON_SIGNATURE_HEADER = 0x30 }; /* plus log2(n) */

typedef struct {
    uint32_t bound; /* on the squared norm of (s1, s2) */
    uint16_t n;
    uint8_t log_n;
} perk_falcon_set;

typedef struct {
    perk_sponge sponge;
    int16_t polynomials[]; /* h, then s2, then room for the signature's head */
} perk_falcon_workspace;

#define PERK_FALCON_WORKSPACE_BYTES(n)                                                             \
    (sizeof(perk_falcon_workspace) + 2 * sizeof(int16_t) * (n) + PERK_FALCON_HEAD_BYTES)

int perk_falcon_verify(perk_sig_input *in, void *workspace);
int perk_falcon_read_key(perk_sig_input *in, void *workspace);

/* ---- The encodings (section 3.11 of the specification) ---- */

/* Unpacks h from a key's bytes after its header. Returns whether every coefficient is below q. */
int perk_falcon_unpack_key(int16_t *h, const uint8_t *bytes, size_t n);

/* Reads the signature after its head, to its end, and decompresses s2. It needs
 * PERK_FALCON_HEAD_BYTES of scratch after s2. Returns the sum of the squares of s2's coefficients,
 * or UINT32_MAX if the encoding is malformed. */
uint32_t perk_falcon_read_s2(perk_sig_input *in, int16_t *s2, size_t n);

#endif
