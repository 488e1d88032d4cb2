/* AES-256 CTR_DRBG without a derivation function, as NIST's known-answer generator uses it.
 * For test vectors only: it is not constant-time. */
#ifndef DRBG_H
#define DRBG_H

#include <stddef.h>
#include <stdint.h>

#define DRBG_SEED_BYTES 48

struct drbg {
    uint32_t schedule[60];
    uint8_t counter[16];
};

void drbg_init(struct drbg *drbg, const uint8_t seed[DRBG_SEED_BYTES]);
void drbg_read(struct drbg *drbg, uint8_t *out, size_t size);

#endif
