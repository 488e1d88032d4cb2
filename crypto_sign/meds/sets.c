#include "sets.h"

#if PERK_WITH_MEDS

#define DESCRIBE(symbol, SIZES, text)                                                              \
    static const perk_meds_set symbol = {PERK_MEDS_SET(SIZES)};                                    \
    const perk_sig perk_sig_##symbol = {                                                           \
        .verify = perk_meds_verify, .parameters = &(symbol), PERK_MEDS_SIZES(SIZES, text)}

DESCRIBE(meds_21595, PERK_MEDS_21595, "meds-21595");
DESCRIBE(meds_21595_ph, PERK_MEDS_21595_PH, "meds-21595-ph");
DESCRIBE(meds_55520, PERK_MEDS_55520, "meds-55520");
DESCRIBE(meds_55520_ph, PERK_MEDS_55520_PH, "meds-55520-ph");
DESCRIBE(meds_122000, PERK_MEDS_122000, "meds-122000");
DESCRIBE(meds_122000_ph, PERK_MEDS_122000_PH, "meds-122000-ph");

#endif
