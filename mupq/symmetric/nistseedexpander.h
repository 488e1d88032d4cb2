/* NIST's seed expander under pqm4's names: AES-256 in counter mode, keyed with the seed. The nonce
 * is the 8-byte diversifier, then `limit` in 4 big-endian bytes. All output stays below `limit`. */
#ifndef NISTSEEDEXPANDER_H
#define NISTSEEDEXPANDER_H

#include <stddef.h>
#include <stdint.h>

#define NISTSEEDEXPANDER_SEED_LEN 32

#define RNG_SUCCESS 0
#define RNG_BAD_MAXLEN (-1)
#define RNG_BAD_OUTBUF (-2)
#define RNG_BAD_REQ_LEN (-3)

typedef struct {
    uint8_t buffer[16];
    size_t buffer_pos, length_remaining;
    uint8_t key[NISTSEEDEXPANDER_SEED_LEN], ctr[16];
} AES_XOF_struct;

int seedexpander_init(AES_XOF_struct *context, const uint8_t *seed, const uint8_t *diversifier,
                      size_t limit);
int seedexpander(AES_XOF_struct *context, uint8_t *out, size_t size);

#endif
