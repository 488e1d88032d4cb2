/* The public map of Rainbow and UOV, over GF(16). An element is a nibble, and the low one comes
 * first. A variable's label is its value, so the result is the sum of t times bucket t. */
#include "multivariate.h"

#if PERK_MV_GF16

int perk_mv_gf16_verify(perk_sig_input *in, perk_mv_gf16_workspace *w) {
    const perk_sig *scheme = in->request->scheme;
    const perk_mv_map *map = scheme->parameters;
    perk_mv_evaluator *e = &w->evaluator;
    for (size_t i = 0; i < scheme->signature_bytes - PERK_MV_SALT_BYTES; i++) {
        e->labels[2 * i] = w->signature[i] & 15;
        e->labels[2 * i + 1] = w->signature[i] >> 4;
    }

    memset(e->u.buckets, 0, sizeof e->u.buckets);
    perk_mv_start_pass(&e->pass, in, PERK_MV_CHECKED);
    perk_mv_add_columns(e, map);
    if (perk_mv_check_key(&e->pass) != PERK_OK) return PERK_ERR_KEY;

    uint8_t *value = perk_mv_bucket(e, 1);
    for (unsigned t = 2; t < PERK_MV_LABELS; t++) {
        const uint8_t *bucket = perk_mv_bucket(e, t), *times_t = e->multiples;
        perk_mv_multiples(e->multiples, map, t);
        for (size_t k = 0; k < PERK_MV_WIDE; k++)
            value[k] ^= (uint8_t)(times_t[bucket[k] & 15] | times_t[bucket[k] >> 4] << 4);
    }
    return perk_check_digest(value, w->target, sizeof w->target, &in->tally);
}

#endif
