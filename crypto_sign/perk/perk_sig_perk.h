/* PERK's schemes for perk_sig.h and perk_signing.h: perk_sig_perk_128_fast_3 and
 * perk_signer_perk_128_fast_3, and so on for every scheme of perk_sets.h. That header has their
 * sizes. Keys, signatures, digests and streams are those of perk.h, and `progress` is called as
 * often. */
#ifndef PERK_SIG_PERK_H
#define PERK_SIG_PERK_H

#include "perk_sets.h"
#include "perk_signing.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h and for perk_signing.h: see perk_stack.h. */
#define PERK_SIG_PERK_STACK_BYTES PERK_STACK_BYTES
#define PERK_SIGNER_PERK_STACK_BYTES (PERK_STACK_BYTES + PERK_STACK_OF(384, 384, 576))

#define PERK_DECLARE_DESCRIPTORS(SET, set)                                                         \
    extern const perk_sig PERK_FOUR_NAMES(perk_sig_perk_##set);                                    \
    extern const perk_sig_signer PERK_FOUR_NAMES(perk_signer_perk_##set);
PERK_EACH_SET(PERK_DECLARE_DESCRIPTORS)

#ifdef __cplusplus
}
#endif

#endif
