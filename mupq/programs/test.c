/* Each round signs a message. The signature must open; it must not once it is altered or cut, nor
 * under another key. As in pqm4, a round sends OK twice and every open works in place. */
#include <string.h>

#include "nist_api.h"
#include "randombytes.h"

enum { MESSAGE_BYTES = 32, CANARY_BYTES = 16, CANARY = 0xC5 };

#define GUARDED(size)                                                                              \
    struct {                                                                                       \
        uint8_t before[CANARY_BYTES], bytes[size], after[CANARY_BYTES];                            \
    } __attribute__((aligned(8)))

static GUARDED(MUPQ_PK_BYTES) pk;
static GUARDED(MUPQ_SK_BYTES) sk;
static GUARDED(MESSAGE_BYTES) m;
static GUARDED(MUPQ_SIGNATURE_BYTES + MESSAGE_BYTES) sm;
static size_t smlen;

#ifndef AMPLE_RAM
#define AMPLE_RAM 0
#endif

/* On a small board, large signatures leave no room for a copy. Opening seldom spoils more than the
 * first bytes, so those are kept, and a hash tells if the rest has survived. */
static uint8_t sm_head[AMPLE_RAM ? sizeof sm.bytes : MESSAGE_BYTES];
static uint32_t sm_hash;

static const struct {
    uint8_t *before, *after;
    const char *complaint;
} guards[] = {
    {pk.before, pk.after, "the scheme writes outside pk; check CRYPTO_PUBLICKEYBYTES"},
    {sk.before, sk.after, "the scheme writes outside sk; check CRYPTO_SECRETKEYBYTES"},
    {m.before, m.after, "the scheme writes outside the message; check crypto_sign()"},
    {sm.before, sm.after, "the scheme writes outside sm; check CRYPTO_BYTES"},
};
#define GUARDS (sizeof guards / sizeof *guards)

static void check_canaries(void) {
    for (size_t i = 0; i < GUARDS; i++)
        for (size_t j = 0; j < CANARY_BYTES; j++)
            require(guards[i].before[j] == CANARY && guards[i].after[j] == CANARY,
                    guards[i].complaint);
}

static uint32_t hash_of_sm(void) {
    uint32_t hash = 2166136261u; /* FNV-1a */
    for (size_t i = 0; i < smlen; i++) hash = (hash ^ sm.bytes[i]) * 16777619u;
    return hash;
}

static void make_keys(void) {
    int status = scheme_keypair(pk.bytes, sk.bytes);
    check_canaries();
    require(status == 0, KEYPAIR_FAILED);
}

static void sign(void) {
    int status = scheme_sign(sm.bytes, &smlen, m.bytes, MESSAGE_BYTES, sk.bytes);
    check_canaries();
    require(status == 0, SIGN_FAILED);
    require(smlen > MESSAGE_BYTES && smlen <= sizeof sm.bytes,
            "smlen is out of range; check CRYPTO_BYTES");
    memcpy(sm_head, sm.bytes, sizeof sm_head);
    sm_hash = hash_of_sm();
}

static void restore(void) {
    memcpy(sm.bytes, sm_head, sizeof sm_head);
    if (hash_of_sm() != sm_hash) sign();
}

static bool opens(size_t size, size_t *mlen) {
    int status = scheme_open(sm.bytes, mlen, sm.bytes, size, pk.bytes);
    check_canaries();
    return status == 0;
}

#define STILL_OPENS(place) "an altered signed message opens: crypto_sign_open() misses a bit " place

/* One bit at each end of the signature and of the message, whichever comes first, and one anywhere.
 */
static void try_alterations(void) {
    static const char *const complaints[] = {
        STILL_OPENS("of its first byte"), STILL_OPENS("of byte smlen - mlen - 1"),
        STILL_OPENS("of its last byte"), STILL_OPENS("that was chosen at random")};
    size_t mlen = 0;
    uint32_t random = 0;
    randombytes((uint8_t *)&random, sizeof random);
    for (unsigned i = 0; i < 4; i++) {
        restore();
        const size_t places[] = {0, smlen - MESSAGE_BYTES - 1, smlen - 1, random % smlen};
        uint8_t bit = (uint8_t)(1u << (random >> 3 * i & 7));
        sm.bytes[places[i]] ^= bit;
        require(!opens(smlen, &mlen), complaints[i]);
        sm.bytes[places[i]] ^= bit;
    }
    restore();
    require(!opens(smlen - 1, &mlen), "a cut signed message opens; mend crypto_sign_open()");
}

static void run_round(void) {
    size_t mlen = 0;
    make_keys();
    randombytes(m.bytes, MESSAGE_BYTES);
    sign();
    require(opens(smlen, &mlen), OPEN_FAILED);
    require(mlen == MESSAGE_BYTES && memcmp(sm.bytes, m.bytes, mlen) == 0, WRONG_MESSAGE);
    hal_send_str("OK");

    try_alterations();
    restore();
    make_keys();
    require(!opens(smlen, &mlen), "a signature opens under another key; mend the scheme's keys");
    hal_send_str("OK");
    hal_send_str("+");
}

int main(void) {
    hal_setup(CLOCK_FAST);
    for (size_t i = 0; i < GUARDS; i++) {
        memset(guards[i].before, CANARY, CANARY_BYTES);
        memset(guards[i].after, CANARY, CANARY_BYTES);
    }
    for (unsigned i = 0; i < MUPQ_ITERATIONS; i++) run_round();
    return 0;
}
