/* PERK's schemes for perk_sig.h. Their sizes are those of perk_sets.h, where the least workspace is
 * the one to verify, and so are their key digests and streams. */
#ifndef PERK_SIG_PERK_H
#define PERK_SIG_PERK_H

#include "perk_sets.h"
#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions, in the builds that PERK_STACK_BYTES is for. */
#define PERK_SIG_PERK_STACK_BYTES PERK_STACK_BYTES

extern const perk_sig perk_sig_perk_128_fast_3, perk_sig_perk_128_fast_3_qo,
    perk_sig_perk_128_fast_3_fy, perk_sig_perk_128_fast_3_fy_qo;
extern const perk_sig perk_sig_perk_128_fast_5, perk_sig_perk_128_fast_5_qo,
    perk_sig_perk_128_fast_5_fy, perk_sig_perk_128_fast_5_fy_qo;
extern const perk_sig perk_sig_perk_128_short_3, perk_sig_perk_128_short_3_qo,
    perk_sig_perk_128_short_3_fy, perk_sig_perk_128_short_3_fy_qo;
extern const perk_sig perk_sig_perk_128_short_5, perk_sig_perk_128_short_5_qo,
    perk_sig_perk_128_short_5_fy, perk_sig_perk_128_short_5_fy_qo;
extern const perk_sig perk_sig_perk_192_fast_3, perk_sig_perk_192_fast_3_qo,
    perk_sig_perk_192_fast_3_fy, perk_sig_perk_192_fast_3_fy_qo;
extern const perk_sig perk_sig_perk_192_fast_5, perk_sig_perk_192_fast_5_qo,
    perk_sig_perk_192_fast_5_fy, perk_sig_perk_192_fast_5_fy_qo;
extern const perk_sig perk_sig_perk_192_short_3, perk_sig_perk_192_short_3_qo,
    perk_sig_perk_192_short_3_fy, perk_sig_perk_192_short_3_fy_qo;
extern const perk_sig perk_sig_perk_192_short_5, perk_sig_perk_192_short_5_qo,
    perk_sig_perk_192_short_5_fy, perk_sig_perk_192_short_5_fy_qo;
extern const perk_sig perk_sig_perk_256_fast_3, perk_sig_perk_256_fast_3_qo,
    perk_sig_perk_256_fast_3_fy, perk_sig_perk_256_fast_3_fy_qo;
extern const perk_sig perk_sig_perk_256_fast_5, perk_sig_perk_256_fast_5_qo,
    perk_sig_perk_256_fast_5_fy, perk_sig_perk_256_fast_5_fy_qo;
extern const perk_sig perk_sig_perk_256_short_3, perk_sig_perk_256_short_3_qo,
    perk_sig_perk_256_short_3_fy, perk_sig_perk_256_short_3_fy_qo;
extern const perk_sig perk_sig_perk_256_short_5, perk_sig_perk_256_short_5_qo,
    perk_sig_perk_256_short_5_fy, perk_sig_perk_256_short_5_fy_qo;

#ifdef __cplusplus
}
#endif

#endif
