/* The C twins of signer_thumb2.S. */
#include "secret_arithmetic.h"

#if PERK_WITH_ML_DSA

void perk_ml_dsa_dot_portable(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                              const int32_t *vector, size_t count) {
    for (size_t i = 0; i < ML_DSA_N; i++) {
        const uint8_t *field = (const uint8_t *)entries + ML_DSA_FIELD_BYTES * i;
        uint64_t sum = 0;
        for (size_t j = 0; j < count; j++)
            sum += (uint64_t)perk_ml_dsa_candidate(field + j * sizeof *entries) *
                   (uint32_t)vector[j * ML_DSA_N + i];
        out[i] = (int32_t)perk_ml_dsa_montgomery(sum);
    }
}

void perk_ml_dsa_sum_terms_portable(uint32_t *sums, const uint32_t *words, const uint8_t *terms,
                                    size_t count, size_t opposite, size_t first) {
    uint32_t sum[ML_DSA_SUMS] = {0};
    for (size_t term = 0; term < count + opposite; term++) {
        const size_t index = terms[term] + first + (term < count ? 0 : ML_DSA_N);
        const uint32_t *from = words + index % ML_DSA_N;
        if (index & ML_DSA_N) {
            PERK_UNROLL(8) for (size_t i = 0; i < ML_DSA_SUMS; i++) sum[i] -= from[i];
        } else {
            PERK_UNROLL(8) for (size_t i = 0; i < ML_DSA_SUMS; i++) sum[i] += from[i];
        }
    }
    memcpy(sums, sum, sizeof sum);
}

#endif
