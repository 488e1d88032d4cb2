#include "reduce.h"

const perk_sig *reduce_meds(reduced_meds *reduced, const perk_sig *full, unsigned rounds) {
    if (!rounds) return full;
    reduced->scheme = *full;
    reduced->scheme.parameters = &reduced->set;
    reduced->set = *perk_meds_set_of(full);
    reduced->set.t = (uint16_t)rounds;
    reduced->set.w = (uint16_t)(rounds / 4);
    reduced->scheme.signature_bytes =
        (uint32_t)(perk_meds_digest_at(&reduced->set) + 2 * (size_t)PERK_MEDS_SEED_BYTES);
    return &reduced->scheme;
}
