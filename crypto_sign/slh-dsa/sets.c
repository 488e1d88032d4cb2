/* The parameter sets: FIPS 205, table 2. */
#include "../../common/verify/family.h"
#include "perk_sig_slh_dsa.h"
#include "suites.h"

#if PERK_WITH_SLH_DSA

/* `suite` names both the hash functions and their state, and `oid` ends the set's OID. */
#define SET(id, ID, text, suite, oid, n, d, h_prime, a, k)                                         \
    typedef char id##_is_as_its_header_says                                                        \
        [PERK_SLH_DSA_##ID##_VERIFY_WORKSPACE_MIN >= sizeof(perk_slh_##suite##_state) + 7 &&       \
                 PERK_SLH_DSA_##ID##_PUBLIC_KEY_BYTES == 2 * (n) &&                                \
                 PERK_SLH_DSA_##ID##_KEY_DIGEST_BYTES == 2 * (n) &&                                \
                 PERK_SLH_DSA_##ID##_SIGNATURE_BYTES ==                                            \
                     (n) * (1 + (k) * (1 + (a)) + (d) * (2 * (n) + 3 + (h_prime)))                 \
             ? 1                                                                                   \
             : -1];                                                                                \
    static const perk_slh_parameters id = {&perk_slh_##suite, n, d, h_prime, a, k};                \
    const perk_sig perk_sig_slh_dsa_##id = {                                                       \
        .verify = perk_slh_verify,                                                                 \
        .read_key = perk_slh_read_key,                                                             \
        .parameters = &(id),                                                                       \
        .key_bytes = PERK_SLH_DSA_##ID##_PUBLIC_KEY_BYTES,                                         \
        .signature_bytes = PERK_SLH_DSA_##ID##_SIGNATURE_BYTES,                                    \
        .workspace_min = PERK_SLH_DSA_##ID##_VERIFY_WORKSPACE_MIN,                                 \
        .head_bytes = (n),                                                                         \
        .key_digest_bytes = PERK_SLH_DSA_##ID##_KEY_DIGEST_BYTES,                                  \
        .context_max = PERK_SIG_MAX_CONTEXT_BYTES,                                                 \
        .nist_oid = (oid),                                                                         \
        .name = "slh-dsa-" text,                                                                   \
    };

#define ADDRESS_OF(id, ...) &perk_sig_slh_dsa_##id,

/* clang-format off */
#define SETS(X) /*                          suite   oid  n   d  h'  a   k */ \
    X(sha2_128s,  SHA2_128S,  "sha2-128s",  sha256, 20, 16,  7, 9, 12, 14) \
    X(sha2_128f,  SHA2_128F,  "sha2-128f",  sha256, 21, 16, 22, 3,  6, 33) \
    X(sha2_192s,  SHA2_192S,  "sha2-192s",  sha512, 22, 24,  7, 9, 14, 17) \
    X(sha2_192f,  SHA2_192F,  "sha2-192f",  sha512, 23, 24, 22, 3,  8, 33) \
    X(sha2_256s,  SHA2_256S,  "sha2-256s",  sha512, 24, 32,  8, 8, 14, 22) \
    X(sha2_256f,  SHA2_256F,  "sha2-256f",  sha512, 25, 32, 17, 4,  9, 35) \
    X(shake_128s, SHAKE_128S, "shake-128s", shake,  26, 16,  7, 9, 12, 14) \
    X(shake_128f, SHAKE_128F, "shake-128f", shake,  27, 16, 22, 3,  6, 33) \
    X(shake_192s, SHAKE_192S, "shake-192s", shake,  28, 24,  7, 9, 14, 17) \
    X(shake_192f, SHAKE_192F, "shake-192f", shake,  29, 24, 22, 3,  8, 33) \
    X(shake_256s, SHAKE_256S, "shake-256s", shake,  30, 32,  8, 8, 14, 22) \
    X(shake_256f, SHAKE_256F, "shake-256f", shake,  31, 32, 17, 4,  9, 35)
/* clang-format on */

SETS(SET)

static const perk_sig *const schemes[] = {SETS(ADDRESS_OF)};

const perk_sig_family perk_sig_family_slh_dsa = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "standard",
    .signing_advice = "sign with OpenSSL 3.5 or an HSM",
    .order = {PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST},
};

#endif
