#include "reduce.h"

void reduce_scheme(perk_scheme *reduced, const perk_scheme *full, unsigned rounds, unsigned depth) {
    *reduced = *full;
    if (rounds) reduced->tau = (uint8_t)rounds;
    if (depth) reduced->depth = (uint8_t)depth;
}

const perk_sig_signer *reduce_signer(reduced_signer *reduced, const perk_sig_signer *full,
                                     unsigned rounds, unsigned depth) {
    const char family = full->scheme->name[0];
    const int is_meds = family == 'm' && full->scheme->name[1] == 'e';
    if (!rounds || (family != 'p' && !is_meds)) return full;
    reduced->signer = *full;
    reduced->signer.scheme = &reduced->scheme;
    reduced->scheme = *full->scheme;
    reduced->scheme.parameters = &reduced->set;
    size_t size = 0;
    (void)depth;
    if (is_meds) {
        perk_meds_set *set = memcpy(&reduced->set, full->scheme->parameters, sizeof *set);
        set->t = (uint16_t)rounds, set->w = (uint16_t)(rounds / 4);
        size = perk_meds_digest_at(set) + 2 * (size_t)PERK_MEDS_SEED_BYTES;
        reduced->signer.workspace_min[PERK_SIGN_WRITER] =
            full->workspace_min[PERK_SIGN] + (uint32_t)size;
    } else {
#if PERK_WITH_PERK
        reduce_scheme(&reduced->set.perk, full->scheme->parameters, rounds, depth);
        size = perk_signature_bytes(&reduced->set.perk);
        for (perk_operation o = PERK_KEYGEN; o <= PERK_SIGN_WRITER; o++) {
            reduced->signer.workspace_min[o] = (uint32_t)perk_workspace_min(&reduced->set.perk, o);
            reduced->signer.workspace_max[o] = (uint32_t)perk_workspace_max(&reduced->set.perk, o);
        }
#endif
    }
    reduced->scheme.signature_bytes = (uint32_t)size;
    return &reduced->signer;
}
