/* The parameter sets of MEDS, each with and without -ph. */
#include "../../common/verify/family.h"
#include "meds.h"

#if PERK_WITH_MEDS

/* clang-format off */
#define SETS(X) /*                                         m    t    w  seed  -ph */ \
    X(meds_21595,     PERK_MEDS_21595,     "meds-21595",     25, 144,  48, 16, 0) \
    X(meds_21595_ph,  PERK_MEDS_21595_PH,  "meds-21595-ph",  25, 144,  48, 16, 1) \
    X(meds_55520,     PERK_MEDS_55520,     "meds-55520",     34, 208,  75, 24, 0) \
    X(meds_55520_ph,  PERK_MEDS_55520_PH,  "meds-55520-ph",  34, 208,  75, 24, 1) \
    X(meds_122000,    PERK_MEDS_122000,    "meds-122000",    44, 272, 103, 32, 0) \
    X(meds_122000_ph, PERK_MEDS_122000_PH, "meds-122000-ph", 44, 272, 103, 32, 1)
/* clang-format on */

#define FASTEST(what) (PERK_MEDS_BATCHES ? what##_WORKSPACE_MAX : what##_WORKSPACE_MIN)

#define DESCRIBE(symbol, SIZES, text, ...)                                                         \
    static const perk_meds_set symbol = {                                                          \
        __VA_ARGS__,                                                                               \
        SIZES##_SECRET_KEY_BYTES,                                                                  \
        {[PERK_SIGN] = SIZES##_SIGN_WORKSPACE_MAX, [PERK_VERIFY] = SIZES##_VERIFY_WORKSPACE_MAX}}; \
    const perk_sig perk_sig_##symbol = {.verify = perk_meds_verify,                                \
                                        .read_key = perk_meds_read_key,                            \
                                        .parameters = &(symbol),                                   \
                                        .key_bytes = SIZES##_PUBLIC_KEY_BYTES,                     \
                                        .signature_bytes = SIZES##_SIGNATURE_BYTES,                \
                                        .workspace_min = SIZES##_VERIFY_WORKSPACE_MIN,             \
                                        .key_digest_bytes = SIZES##_KEY_DIGEST_BYTES,              \
                                        .name = {text}};                                           \
    const perk_sig_signer perk_signer_##symbol = {                                                 \
        .family = &perk_meds_signing,                                                              \
        .scheme = &perk_sig_##symbol,                                                              \
        .secret_key_bytes = SIZES##_SECRET_KEY_BYTES,                                              \
        .workspace_min = {SIZES##_KEYGEN_WORKSPACE_MIN, SIZES##_SIGN_WORKSPACE_MIN,                \
                          SIZES##_VERIFY_WORKSPACE_MIN, SIZES##_SIGN_WRITER_WORKSPACE_MIN},        \
        .workspace_max = {SIZES##_KEYGEN_WORKSPACE_MIN, FASTEST(SIZES##_SIGN),                     \
                          FASTEST(SIZES##_VERIFY),                                                 \
                          FASTEST(SIZES##_SIGN) + SIZES##_SIGNATURE_BYTES}};

SETS(DESCRIBE)

#define SCHEME(symbol, ...) &perk_sig_##symbol,
#define SIGNER(symbol, ...) &perk_signer_##symbol,
static const perk_sig *const schemes[] = {SETS(SCHEME)};
static const perk_sig_signer *const signers[] = {SETS(SIGNER)};

const perk_sig_family perk_sig_family_meds = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "research",
    .signers = signers,
    .order = {PERK_SIG_KEY, PERK_SIG_HEAD, PERK_SIG_REST, PERK_SIG_MESSAGE},
};

#endif
