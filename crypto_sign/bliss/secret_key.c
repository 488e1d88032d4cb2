/* A coefficient of f or g is a signed field of 2 bits, and the first one is highest. */
#include "secret_key.h"

#include "pairs.h"
#include "words.h"

#if PERK_WITH_BLISS

/* NTT(p), or NTT(2p + 1) if `is_s2` is 1. */
static void transform(int16_t *values, const uint8_t *packed, int32_t is_s2) {
    int16_t *to = values;
    do {
        const uint32_t byte = *packed++;
        PERK_UNROLL(4)
        for (unsigned i = 0; i < 4; i++)
            *to++ = (int16_t)(((int32_t)(byte << (24 + 2 * i)) >> 30) * (1 + is_s2));
    } while (to != values + BLISS_N);
    values[0] = (int16_t)(values[0] + is_s2);
    perk_ntt12289_forward(values, BLISS_N);
}

void perk_bliss_transform_key(perk_bliss_key_values *values, const uint8_t *secret_key) {
    transform(values->s1, secret_key, 0);
    transform(values->s2, secret_key + BLISS_TERNARY_BYTES, 1);
}

/* Centred, and divided by RADIX. */
static PERK_INLINE uint32_t reduced_pair(const int16_t *entries) {
    return perk_bliss_pair_times(perk_bliss_load_pair(entries), PERK_NTT12289_Q_INVERSE);
}

/* Only a halfword of 0 gets a top bit from subtracting 1, unless one below it has done so. */
uint32_t perk_bliss_s1_has_inverse(const perk_bliss_key_values *values) {
    const int16_t *entry = values->s1;
    uint32_t zeros = 0;
    do {
        const uint32_t pair = reduced_pair(entry);
        zeros |= (pair - BLISS_BOTH(1)) & ~pair;
    } while ((entry += 2) != values->s1 + BLISS_N);
    return ~(zeros | zeros << 16) >> 31;
}

/* 0 if it has the right weight, and no field is -2. */
static uint32_t faults_of(const uint8_t *packed) {
    uint32_t weight = 0, faults = 0;
    for (size_t i = 0; i < BLISS_TERNARY_BYTES; i += 4) {
        const uint32_t fields = perk_load_native(packed + i);
        faults |= fields >> 1 & ~fields & 0x55555555u;
        weight += perk_bliss_count_ones(fields & 0x55555555u);
    }
    return faults | (weight ^ BLISS_WEIGHT);
}

uint32_t perk_bliss_key_is_sound(perk_bliss_key_values *values, const uint8_t *secret_key) {
    /* Public: it is the public key. */
    perk_declassify_bytes(secret_key + BLISS_SECRET_BYTES, PERK_BLISS_I_PUBLIC_KEY_BYTES);
    uint32_t faults = faults_of(secret_key) | faults_of(secret_key + BLISS_TERNARY_BYTES);
    faults |= perk_bliss_s1_has_inverse(values) ^ 1;
    faults |= (uint32_t)!perk_bliss_multiply_by_key(values->s1, secret_key + BLISS_SECRET_BYTES, 0,
                                                    PERK_BLISS_I_PUBLIC_KEY_BYTES);
    size_t i = 0;
    do
        faults |= perk_bliss_add_pairs(perk_bliss_load_pair(values->s1 + i),
                                       reduced_pair(values->s2 + i));
    while ((i += 2) != BLISS_N);
    return ~(faults | (0 - faults)) >> 31;
}

#endif
