/* Defines a set's four schemes. The set's file includes this once, after it has defined NAME,
 * SYMBOL(prefix, variant), SIZE(what), the shared PARAMETERS, the standard CODE and the
 * quasi-optimal QO_CODE. */

#if PERK_WITH_DRIVERS
#include "sig_hooks.h"

#define WORKSPACES(bound)                                                                          \
    {                                                                                              \
        SIZE(KEYGEN_WORKSPACE_##bound), SIZE(SIGN_WORKSPACE_##bound),                              \
            SIZE(VERIFY_WORKSPACE_##bound), SIZE(SIGN_WRITER_WORKSPACE_##bound)                    \
    }

/* A key's digest is two seeds long. */
#define DESCRIBE(variant, text, signature)                                                         \
    const perk_sig SYMBOL(perk_sig_, variant) = {.verify = perk_sig_run_perk,                      \
                                                 .read_key = perk_sig_read_perk_key,               \
                                                 .parameters = &SYMBOL(, variant),                 \
                                                 .key_bytes = SIZE(PUBLIC_KEY_BYTES),              \
                                                 .signature_bytes = SIZE(signature),               \
                                                 .workspace_min = SIZE(VERIFY_WORKSPACE_MIN),      \
                                                 .head_bytes = PERK_STREAM_HEAD_SEEDS *            \
                                                               SIZE(KEY_DIGEST_BYTES) / 2,         \
                                                 .key_digest_bytes = SIZE(KEY_DIGEST_BYTES),       \
                                                 .name = {NAME text}};                             \
    const perk_sig_signer SYMBOL(perk_signer_,                                                     \
                                 variant) = {.family = &perk_signing_perk,                         \
                                             .scheme = &SYMBOL(perk_sig_, variant),                \
                                             .secret_key_bytes = SIZE(SECRET_KEY_BYTES),           \
                                             .workspace_min = WORKSPACES(MIN),                     \
                                             .workspace_max = WORKSPACES(MAX)};
#else
#define DESCRIBE(variant, text, signature)
#endif

#define DEFINE(variant, text, signature, ...)                                                      \
    const perk_scheme SYMBOL(, variant) = {.name = {NAME text}, PARAMETERS, __VA_ARGS__};          \
    DESCRIBE(variant, text, signature)

#if PERK_HAS_VARIANT(PLAIN)
DEFINE(, "", SIGNATURE_BYTES, CODE)
#endif
#if PERK_HAS_VARIANT(QO)
DEFINE(_qo, "-qo", QO_SIGNATURE_BYTES, QO_CODE)
#endif
#if PERK_HAS_VARIANT(FY)
DEFINE(_fy, "-fy", SIGNATURE_BYTES, CODE, .fisher_yates = 1)
#endif
#if PERK_HAS_VARIANT(FY_QO)
DEFINE(_fy_qo, "-fy-qo", QO_SIGNATURE_BYTES, QO_CODE, .fisher_yates = 1)
#endif
