/* SHA-256 and SHA-512 of FIPS 180-4. Call init, absorb any number of times, then finish.
 *
 * No branch or address depends on the bytes that are hashed. If they are secret, wipe the hash and
 * the stack afterwards. */
#ifndef PERK_SHA2_H
#define PERK_SHA2_H

#include "compress.h"

enum { PERK_SHA256_BYTES = 32, PERK_SHA256_BLOCK_BYTES = 64 };
enum { PERK_SHA512_BYTES = 64, PERK_SHA512_BLOCK_BYTES = 128 };

/* Of the `size` bytes so far, the whole blocks have gone into `state` and the rest wait in `block`.
 * So a caller can save the state after a common prefix of whole blocks, and start from there. */
typedef struct {
    uint64_t size;
    uint32_t state[8];
    uint8_t block[PERK_SHA256_BLOCK_BYTES];
} perk_sha256;

typedef struct {
    uint64_t size;
    uint32_t state[16];
    uint8_t block[PERK_SHA512_BLOCK_BYTES];
} perk_sha512;

/* Finishing writes the first `size` bytes of the digest, which must be a multiple of 4. */

void perk_sha256_init(perk_sha256 *hash);
void perk_sha256_absorb(perk_sha256 *hash, const uint8_t *bytes, size_t size);
void perk_sha256_finish(perk_sha256 *hash, uint8_t *digest, size_t size);

void perk_sha512_init(perk_sha512 *hash);
void perk_sha512_absorb(perk_sha512 *hash, const uint8_t *bytes, size_t size);
void perk_sha512_finish(perk_sha512 *hash, uint8_t *digest, size_t size);

#endif
