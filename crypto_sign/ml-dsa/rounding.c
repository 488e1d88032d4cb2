#include "rounding.h"

#if PERK_WITH_ML_DSA

static PERK_INLINE uint32_t twice_gamma2(const perk_ml_dsa_set *set) {
    return set->w1_range == 44 ? (ML_DSA_Q - 1) / 44 : (ML_DSA_Q - 1) / 16;
}

/* w / q, modulo 1, raised by `more` units of 2^-32: see ML_DSA_FRACTION_SCALE. */
static PERK_INLINE uint32_t fraction_of(int32_t x, uint32_t more) {
    return (uint32_t)x * ML_DSA_FRACTION_WHOLE + (more - 1) +
           (uint32_t)perk_ml_dsa_secret_high_product(x, ML_DSA_FRACTION_PART);
}

/* A loop over a row takes four fields in a turn, as they fill three words. */
enum { TURN_BYTES = 4 * ML_DSA_FIELD_BYTES };

static PERK_INLINE void load_fields(uint32_t fields[4], const uint8_t *at) {
    const uint32_t a = perk_load32(at), b = perk_load32(at + 4), c = perk_load32(at + 8);
    fields[0] = a & 0xFFFFFF;
    fields[1] = a >> 24 | (b & 0xFFFF) << 8;
    fields[2] = b >> 16 | (c & 0xFF) << 16;
    fields[3] = c >> 8;
}

static PERK_INLINE void store_fields(uint8_t *at, const uint32_t fields[4]) {
    perk_store32(at, fields[0] | fields[1] << 24);
    perk_store32(at + 4, fields[1] >> 8 | fields[2] << 16);
    perk_store32(at + 8, fields[2] >> 16 | fields[3] << 8);
}

/* The row gets A s1 less the largest eta, so that a sum with s2 can only pass q - 1, and never 0. A
 * step of 1 is 512.5 units, and half a step more rounds to the nearest. */
enum { MOST_ETA = 4 };
void perk_ml_dsa_reduce(perk_ml_dsa_row *row, const perk_ml_dsa_poly as1) {
    for (uint8_t *at = row->bytes; at != row->bytes + sizeof *row; at += TURN_BYTES) {
        uint32_t fields[4];
        PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) {
            fields[i] =
                perk_ml_dsa_secret_scale(fraction_of(*as1++, 256u - 512u * MOST_ETA), ML_DSA_Q);
        }
        store_fields(at, fields);
    }
}

void perk_ml_dsa_add_reduced(perk_ml_dsa_poly s2, const perk_ml_dsa_row *row) {
    for (const uint8_t *at = row->bytes; at != row->bytes + sizeof *row; at += TURN_BYTES) {
        uint32_t fields[4];
        load_fields(fields, at);
        PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) {
            const int32_t less_q = *s2 + (int32_t)fields[i] + (MOST_ETA - ML_DSA_Q);
            *s2++ = less_q + (int32_t)(ML_DSA_Q & perk_ml_dsa_sign_mask(less_q));
        }
    }
}

/* Half a step of w1 more gives w1 by rounding down, as in perk_ml_dsa_encode_w1(). It also gives
 * w + gamma2 modulo q, in which the standard's special case at q - 1 is none. */
static PERK_INLINE void decompose(perk_ml_dsa_row *row, int32_t *poly, uint32_t half_step,
                                  uint32_t m, unsigned bits) {
    uint8_t *encoded = (uint8_t *)poly;
    const uint32_t w1_to_top = (1u << (24 - bits)) - (ML_DSA_Q - 1) / m;
    for (uint8_t *at = row->bytes; at != row->bytes + sizeof *row; at += TURN_BYTES) {
        uint32_t fields[4], packed = 0;
        PERK_UNROLL(4) for (unsigned i = 0; i < 4; i++) {
            const uint32_t fraction = fraction_of(*poly++, half_step);
            const uint32_t w1 = perk_ml_dsa_secret_scale(fraction, m);
            fields[i] = perk_ml_dsa_secret_scale(fraction, ML_DSA_Q) + w1 * w1_to_top;
            packed |= w1 << bits * i;
        }
        store_fields(at, fields);
        perk_store32(encoded, packed);
        encoded += 4 * bits / 8;
    }
}

void perk_ml_dsa_decompose(perk_ml_dsa_row *row, perk_ml_dsa_poly poly,
                           const perk_ml_dsa_set *set) {
    if (set->w1_range == 44)
        decompose(row, poly, set->w1_half_step, 44, 6);
    else
        decompose(row, poly, set->w1_half_step, 16, 4);
}

/* Has its top bit set unless x is from 0 to `most`. Both are far below 2^31 in size. */
static PERK_INLINE uint32_t outside(uint32_t x, uint32_t most) {
    return x | (most - x);
}

uint32_t perk_ml_dsa_z_is_long(const int32_t run[ML_DSA_RUN], const perk_ml_dsa_set *set) {
    const uint32_t most = (1u << (set->z_bits - 1)) - set->beta - 1;
    uint32_t found = 0;
    PERK_TIMES(ML_DSA_RUN, found |= outside((uint32_t)*run++ + most, 2 * most));
    return found >> 31;
}

/* A difference below 0 borrows from w1, and so looks too large as well. */
PERK_NOINLINE uint32_t perk_ml_dsa_subtract_cs2(perk_ml_dsa_row *row,
                                                const perk_ml_dsa_wide_poly s2,
                                                const perk_ml_dsa_challenge *c,
                                                const perk_ml_dsa_set *set) {
    const uint32_t low_bits = (1u << set->z_bits) - 1, least = set->beta + 1u;
    const uint32_t span = twice_gamma2(set) - 2 * least;
    uint8_t *at = row->bytes;
    uint32_t found = 0;
    for (size_t first = 0; first < ML_DSA_N; first += ML_DSA_RUN) {
        int32_t run[ML_DSA_RUN] = {0};
        perk_ml_dsa_add_product(run, s2, c, first);
        for (const int32_t *cs2 = run; cs2 != run + ML_DSA_RUN; at += TURN_BYTES) {
            uint32_t fields[4];
            load_fields(fields, at);
            PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) {
                fields[i] -= (uint32_t)*cs2++;
                found |= span - ((fields[i] - least) & low_bits);
            }
            store_fields(at, fields);
        }
    }
    return found >> 31;
}

/* Adding c t0 changes the high bits if r0 + c t0 passes gamma2 in size, or is -gamma2 while w1 is
 * not 0. */
PERK_NOINLINE uint32_t perk_ml_dsa_make_hints(uint32_t *hints, const perk_ml_dsa_row *row,
                                              const perk_ml_dsa_wide_poly t0,
                                              const perk_ml_dsa_challenge *c,
                                              const perk_ml_dsa_set *set) {
    const uint32_t low_bits = (1u << set->z_bits) - 1, span = twice_gamma2(set);
    const uint8_t *at = row->bytes;
    uint32_t found = 0;
    for (size_t first = 0; first < ML_DSA_N; first += ML_DSA_RUN) {
        int32_t run[ML_DSA_RUN] = {0};
        uint32_t word = 0;
        perk_ml_dsa_add_product(run, t0, c, first);
        for (size_t i = 0; i < ML_DSA_RUN; i++, at += ML_DSA_FIELD_BYTES) {
            const uint32_t field = (uint32_t)perk_ml_dsa_field(at), ct0 = (uint32_t)run[i];
            const uint32_t sum = (field & low_bits) + ct0, has_w1 = (low_bits - field) >> 31;
            word = word >> 1 | (((sum - has_w1) | (span - sum)) & 0x80000000);
            found |= outside(ct0 + span / 2 - 1, span - 2);
        }
        *hints++ = word;
    }
    return found >> 31;
}

#endif
