/* The parameter sets of MEDS, each with and without -ph. SIZES is the start of a scheme's macros in
 * perk_sig_meds.h, such as PERK_MEDS_21595. */
#ifndef PERK_MEDS_SETS_H
#define PERK_MEDS_SETS_H

#include "meds.h"

/* m, t, w, and the bytes of a round's seed */
#define PERK_MEDS_LEVEL_1 25, 144, 48, 16
#define PERK_MEDS_LEVEL_3 34, 208, 75, 24
#define PERK_MEDS_LEVEL_5 44, 272, 103, 32

/* and whether it is -ph */
#define PERK_MEDS_21595_SHAPE PERK_MEDS_LEVEL_1, 0
#define PERK_MEDS_21595_PH_SHAPE PERK_MEDS_LEVEL_1, 1
#define PERK_MEDS_55520_SHAPE PERK_MEDS_LEVEL_3, 0
#define PERK_MEDS_55520_PH_SHAPE PERK_MEDS_LEVEL_3, 1
#define PERK_MEDS_122000_SHAPE PERK_MEDS_LEVEL_5, 0
#define PERK_MEDS_122000_PH_SHAPE PERK_MEDS_LEVEL_5, 1

/* The members of a perk_meds_set. */
#define PERK_MEDS_SET(SIZES)                                                                       \
    SIZES##_SHAPE, SIZES##_SECRET_KEY_BYTES,                                                       \
        {SIZES##_KEYGEN_WORKSPACE_MIN, SIZES##_SIGN_WORKSPACE_MIN, SIZES##_VERIFY_WORKSPACE_MIN},  \
    {                                                                                              \
        SIZES##_KEYGEN_WORKSPACE_MIN, SIZES##_SIGN_WORKSPACE_MAX, SIZES##_VERIFY_WORKSPACE_MAX     \
    }

/* Those of its perk_sig, but for the two pointers. */
#define PERK_MEDS_SIZES(SIZES, text)                                                               \
    .key_bytes = SIZES##_PUBLIC_KEY_BYTES, .signature_bytes = SIZES##_SIGNATURE_BYTES,             \
    .workspace_min = SIZES##_VERIFY_WORKSPACE_MIN, .key_digest_bytes = SIZES##_KEY_DIGEST_BYTES,   \
    .name = {text}

#endif
