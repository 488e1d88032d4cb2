#include "encoding.h"

#include "../../common/secret/secret.h"
#include "field.h"

#if PERK_WITH_MEDS

enum { ELEMENT_MASK = (1 << PERK_MEDS_ELEMENT_BITS) - 1 };

static PERK_INLINE uint32_t is_too_large(uint32_t element) {
    return (PERK_MEDS_Q - 1 - element) >> 31;
}

void perk_meds_pack(uint8_t *out, perk_meds_matrix m, size_t rows, size_t columns) {
    uint32_t waiting = 0; /* an element that has no partner yet */
    int waits = 0;
    for (size_t i = 0; i < rows; i++) {
        const int16_t *at = perk_meds_entry(m, i, 0);
        for (size_t j = 0; j < columns; j++, at += m.across, waits = !waits) {
            const uint32_t element = perk_meds_canonical(*at);
            if (waits) {
                *out++ = (uint8_t)(waiting >> 8 | element << 4);
                *out++ = (uint8_t)(element >> 4);
            } else {
                *out++ = (uint8_t)element;
                waiting = element;
            }
        }
    }
    if (waits) *out = (uint8_t)(waiting >> 8);
}

uint32_t perk_meds_unpack(perk_meds_matrix m, size_t rows, size_t columns, const uint8_t *in) {
    uint32_t malformed = 0, odd = 0;
    for (size_t i = 0; i < rows; i++) {
        for (size_t j = 0; j < columns; j++, in += 1 + odd, odd ^= 1) {
            const uint32_t element = (in[0] | (uint32_t)in[1] << 8) >> 4 * odd & ELEMENT_MASK;
            malformed |= is_too_large(element);
            *perk_meds_entry(m, i, j) = (int16_t)element;
        }
    }
    return odd ? malformed | (0 - (uint32_t)(*in >> 4)) >> 31 : malformed;
}

void perk_meds_stream(perk_sponge *sponge, const uint8_t *seed, size_t size) {
    perk_sponge_init(sponge, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, seed, size);
    perk_sponge_shake(sponge);
}

void perk_meds_sample(perk_meds_matrix m, size_t rows, size_t columns, perk_sponge *stream) {
    uint16_t words[PERK_SHAKE256_RATE / 2];
    for (size_t i = 0; i < rows; i++) {
        int16_t *at = perk_meds_entry(m, i, 0);
        for (size_t missing = columns; missing;) {
            const size_t count = perk_min(missing, sizeof words / sizeof *words);
            perk_sponge_squeeze_words(stream, words, count);
            missing -= count;
            for (size_t j = 0; j < count; j++) {
                const uint32_t element = words[j] & ELEMENT_MASK;
                /* Public: a rejected sample says nothing about those that are kept. */
                if (PERK_RARELY(perk_declassify(is_too_large(element)) != 0)) {
                    missing++;
                } else {
                    *at = (int16_t)element;
                    at += m.across;
                }
            }
        }
    }
}

#endif
