/* A Gaussian sampler: it gives x with a probability proportional to E(x^2). */
#ifndef PERK_BLISS_SAMPLER_H
#define PERK_BLISS_SAMPLER_H

#include "keystream.h"
#include "tables.h"

typedef struct perk_bliss_sampler perk_bliss_sampler;

struct perk_bliss_sampler {
    /* Fills `out` up to `end`, with one value at least. It starts at a whole byte of the stream,
     * and leaves the stream unfit for further use. */
    void (*run)(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end);
    const void *parameters;
    uint8_t number; /* for the hedge: two samplers must never read the same bits */
};

#define BLISS_WORKSPACES                                                                           \
    {                                                                                              \
        PERK_BLISS_I_KEYGEN_WORKSPACE_MIN, PERK_BLISS_I_SIGN_WORKSPACE_MIN,                        \
            PERK_BLISS_I_VERIFY_WORKSPACE_MIN, PERK_BLISS_I_SIGN_WRITER_WORKSPACE_MIN              \
    }

/* Defines perk_signer_NAME, whose parameters are a sampler with these members. */
#define BLISS_SIGNER(name, ...)                                                                    \
    static const perk_bliss_sampler name = {__VA_ARGS__};                                          \
    const perk_sig_signer perk_signer_##name = {                                                   \
        &perk_bliss_signing, &perk_sig_bliss_i, &(name), PERK_BLISS_I_SECRET_KEY_BYTES, 0,         \
        BLISS_WORKSPACES,    BLISS_WORKSPACES}

/* A sign of 1 means negative. */
static PERK_INLINE int16_t perk_bliss_signed(uint32_t magnitude, uint32_t sign) {
    return (int16_t)((magnitude ^ (0 - sign)) + sign);
}

#endif
