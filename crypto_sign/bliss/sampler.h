/* A Gaussian sampler: it gives x with a probability proportional to E(x^2). */
#ifndef PERK_BLISS_SAMPLER_H
#define PERK_BLISS_SAMPLER_H

#include "keystream.h"
#include "tables.h"

struct perk_bliss_sampler {
    /* Fills `out` up to `end`, with one value at least. It starts at a whole byte of the stream,
     * and leaves the stream unfit for further use. */
    void (*run)(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end);
    const void *parameters;
    uint8_t number; /* for the hedge: two samplers must never read the same bits */
};

/* A sign of 1 means negative. */
static PERK_INLINE int16_t perk_bliss_signed(uint32_t magnitude, uint32_t sign) {
    return (int16_t)((magnitude ^ (0 - sign)) + sign);
}

#endif
