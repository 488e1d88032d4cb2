/* BLISS for the workstation's tools, which sign with the constant-time sampler only. */
#include "../../common/verify/family.h"
#include "encoding.h"

#if PERK_WITH_BLISS

static size_t measure(const perk_sig *scheme, const uint8_t *bytes, size_t size) {
    perk_bliss_decoder decoder = {0};
    int16_t z1[BLISS_N];
    size = perk_min(size, scheme->signature_bytes);
    const size_t least = perk_bliss_decode(&decoder, z1, bytes, size);
    return least <= size ? least : 0;
}

static const perk_sig_signer *const signers[] = {&perk_signer_bliss_i};
static const perk_sig *const schemes[] = {&perk_sig_bliss_i};

/* strongSwan's files name the key's type, and then the set: 1 for BLISS-I, or 5 for BLISS-B-I,
 * which has the same public keys and verifier. */
#define OID(tail) "\x06\x0b\x2b\x06\x01\x04\x01\x82\xa0\x2a\x05" tail
static const perk_sig_algorithm algorithms[] = {
    {&perk_sig_bliss_i, OID("\x01\x01") OID("\x02\x01")},
    {&perk_sig_bliss_i, OID("\x01\x01") OID("\x02\x05")},
    {0}};

const perk_sig_family perk_sig_family_bliss = {
    .schemes = schemes,
    .count = 1,
    .standing = "research",
    .signers = signers,
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_REST, PERK_SIG_KEY},
    .algorithms = algorithms,
    .measure = measure,
};

#endif
