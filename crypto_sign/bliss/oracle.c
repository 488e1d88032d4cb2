/* The random oracle: the stream of SHA-512(mu || w || counter), cut into indices. */
#include "pairs.h"

#if PERK_WITH_BLISS

void perk_bliss_compress(perk_bliss_attempt *attempt) {
    int16_t *z2 = attempt->y + BLISS_N;
    const int16_t *u = attempt->u;
    do *z2 = (int16_t)(perk_bliss_high(*u) - perk_bliss_high(*u - *z2));
    while (u++, ++z2 != attempt->y + (size_t)2 * BLISS_N);
}

/* Writes half a block of w, as big-endian halfwords, a pair at a time. A negative u has 2^15 taken
 * off and 2q added, which leaves its low 15 bits right. Rounding then gives 0 to P, and only P = 24
 * has both the bits 16 and 8. */
static PERK_NOINLINE void write_rounded(uint8_t *to, const int16_t *u) {
    const uint8_t *end = to + PERK_SHA512_BLOCK_BYTES / 2;
    do {
        const uint32_t pair = perk_bliss_load_pair(u), negative = pair & BLISS_BOTH(0x8000);
        const uint32_t reduced = pair - negative + (negative >> 15) * 2 * BLISS_Q;
        const uint32_t high =
            (reduced + BLISS_BOTH(1 << (BLISS_D - 1))) >> (BLISS_D - 8) & BLISS_BOTH(31 << 8);
        const uint32_t is_p = high & high >> 1 & BLISS_BOTH(8 << 8);
        perk_store32(to, high - is_p - 2 * is_p);
    } while (u += 2, (to += 4) != end);
}

/* Leaves the digest at the start of the hash's block. w goes straight into that block, and ends
 * halfway through one, as mu does. */
static void digest(perk_sha512 *hash, const uint8_t *mu, const int16_t *u, uint32_t counter) {
    enum { HALF = PERK_SHA512_BLOCK_BYTES / 2 };
    uint8_t *block = hash->block;
    perk_sha512_init(hash);
    memcpy(block, mu, HALF);
    for (const int16_t *end = u + BLISS_N; u != end; u += HALF) {
        write_rounded(block + HALF, u);
        perk_sha512_compress(hash->state, block);
        write_rounded(block, u + HALF / 2);
    }
    perk_store32_big(block + HALF, counter);
    hash->size = PERK_SHA512_BYTES + 2 * BLISS_N + 4;
    perk_sha512_finish(hash, block, PERK_SHA512_BYTES);
    /* Public: it is a hash of w, and the rejection step passes equally often for every c. */
    perk_declassify_bytes(block, PERK_SHA512_BYTES);
}

void perk_bliss_oracle(perk_bliss_challenge c, perk_sha512 *hash, const uint8_t *mu,
                       const int16_t *u) {
    uint32_t window = 0, bits = 0;
    for (size_t at = 0, count = 0; count < BLISS_KAPPA; at++) {
        if (at % PERK_SHA512_BYTES == 0) digest(hash, mu, u, (uint32_t)(at / PERK_SHA512_BYTES));
        window = window << 8 | hash->block[at % PERK_SHA512_BYTES];
        if ((bits += 8) < BLISS_INDEX_BITS) continue;
        bits -= BLISS_INDEX_BITS;
        const uint16_t index = c[count] = (uint16_t)((window >> bits) % BLISS_N), *seen = c;
        while (*seen++ != index) continue;
        count += seen > c + count; /* a repeat is skipped */
    }
}

#endif
