/* PERK's descriptors for perk_sig.h. */
#include "perk.h"
#include "perk_sig_perk.h"
#include "set_options.h"
#include "sig_verify.h"

/* A key's digest is two seeds long. */
#define DESCRIBE(set, symbol, text, signature)                                                     \
    const perk_sig perk_sig_##symbol = {.verify = perk_sig_run_perk,                               \
                                        .parameters = &(symbol),                                   \
                                        .key_bytes = set##_PUBLIC_KEY_BYTES,                       \
                                        .signature_bytes = set##_##signature,                      \
                                        .workspace_min = set##_VERIFY_WORKSPACE_MIN,               \
                                        .head_bytes =                                              \
                                            PERK_STREAM_HEAD_SEEDS * set##_KEY_DIGEST_BYTES / 2,   \
                                        .key_digest_bytes = set##_KEY_DIGEST_BYTES,                \
                                        .name = {text}};

#if PERK_HAS_VARIANT(PLAIN)
#define IF_PLAIN(...) DESCRIBE(__VA_ARGS__)
#else
#define IF_PLAIN(...)
#endif
#if PERK_HAS_VARIANT(QO)
#define IF_QO(...) DESCRIBE(__VA_ARGS__)
#else
#define IF_QO(...)
#endif
#if PERK_HAS_VARIANT(FY)
#define IF_FY(...) DESCRIBE(__VA_ARGS__)
#else
#define IF_FY(...)
#endif
#if PERK_HAS_VARIANT(FY_QO)
#define IF_FY_QO(...) DESCRIBE(__VA_ARGS__)
#else
#define IF_FY_QO(...)
#endif

/* clang-format off */
#define SET(set, symbol, text)                                                                     \
    IF_PLAIN(set, symbol, text, SIGNATURE_BYTES)                                                   \
    IF_QO(set, symbol##_qo, text "-qo", QO_SIGNATURE_BYTES)                                        \
    IF_FY(set, symbol##_fy, text "-fy", SIGNATURE_BYTES)                                           \
    IF_FY_QO(set, symbol##_fy_qo, text "-fy-qo", QO_SIGNATURE_BYTES)
/* clang-format on */

#if PERK_HAS_SET(128_FAST_3)
SET(PERK_128_FAST_3, perk_128_fast_3, "perk-128-fast-3")
#endif
#if PERK_HAS_SET(128_FAST_5)
SET(PERK_128_FAST_5, perk_128_fast_5, "perk-128-fast-5")
#endif
#if PERK_HAS_SET(128_SHORT_3)
SET(PERK_128_SHORT_3, perk_128_short_3, "perk-128-short-3")
#endif
#if PERK_HAS_SET(128_SHORT_5)
SET(PERK_128_SHORT_5, perk_128_short_5, "perk-128-short-5")
#endif
#if PERK_HAS_SET(192_FAST_3)
SET(PERK_192_FAST_3, perk_192_fast_3, "perk-192-fast-3")
#endif
#if PERK_HAS_SET(192_FAST_5)
SET(PERK_192_FAST_5, perk_192_fast_5, "perk-192-fast-5")
#endif
#if PERK_HAS_SET(192_SHORT_3)
SET(PERK_192_SHORT_3, perk_192_short_3, "perk-192-short-3")
#endif
#if PERK_HAS_SET(192_SHORT_5)
SET(PERK_192_SHORT_5, perk_192_short_5, "perk-192-short-5")
#endif
#if PERK_HAS_SET(256_FAST_3)
SET(PERK_256_FAST_3, perk_256_fast_3, "perk-256-fast-3")
#endif
#if PERK_HAS_SET(256_FAST_5)
SET(PERK_256_FAST_5, perk_256_fast_5, "perk-256-fast-5")
#endif
#if PERK_HAS_SET(256_SHORT_3)
SET(PERK_256_SHORT_3, perk_256_short_3, "perk-256-short-3")
#endif
#if PERK_HAS_SET(256_SHORT_5)
SET(PERK_256_SHORT_5, perk_256_short_5, "perk-256-short-5")
#endif
