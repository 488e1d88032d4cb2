#include "drbg.h"

#include "../symmetric/fips197.h"

enum { BLOCK = FIPS197_BLOCK_BYTES, KEY = 32 };

static void generate(struct drbg *drbg, uint8_t *out, size_t size) {
    for (size_t done = 0; done < size; done += BLOCK) {
        uint8_t block[BLOCK];
        increment(drbg->counter, BLOCK);
        cipher(block, drbg->counter, drbg->schedule, KEY);
        memcpy(out + done, block, perk_min(size - done, BLOCK));
    }
}

static void update(struct drbg *drbg, const uint8_t *seed) {
    uint8_t next[DRBG_SEED_BYTES];
    generate(drbg, next, sizeof next);
    for (unsigned i = 0; seed && i < sizeof next; i++) next[i] ^= seed[i];
    key_expansion(drbg->schedule, next, KEY);
    memcpy(drbg->counter, next + KEY, BLOCK);
}

void drbg_init(struct drbg *drbg, const uint8_t seed[DRBG_SEED_BYTES]) {
    static const uint8_t zeros[KEY];
    key_expansion(drbg->schedule, zeros, KEY);
    memset(drbg->counter, 0, BLOCK);
    update(drbg, seed);
}

void drbg_read(struct drbg *drbg, uint8_t *out, size_t size) {
    generate(drbg, out, size);
    update(drbg, NULL);
}
