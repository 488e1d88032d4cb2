/* Between bytes and matrices, row by row. All of it takes constant time, but for rejections. */
#ifndef PERK_MEDS_ENCODING_H
#define PERK_MEDS_ENCODING_H

#include "../../common/keccak/sponge.h"
#include "matrix.h"

/* Elements take 12 bits each, lowest bit first, and zero bits fill the last byte. */
#define PERK_MEDS_PACKED_BYTES(elements) ((3 * (elements) + 1) / 2)

void perk_meds_pack(uint8_t *out, perk_meds_matrix m, size_t rows, size_t columns);

/* Returns 1 if an element is q or more, or a filling bit is set; else 0. */
uint32_t perk_meds_unpack(perk_meds_matrix m, size_t rows, size_t columns, const uint8_t *in);

/* Readies the sponge to squeeze SHAKE256(seed). */
void perk_meds_stream(perk_sponge *sponge, const uint8_t *seed, size_t size);

/* Uniform elements from 0 to q - 1. Squeezes no more than it uses. */
void perk_meds_sample(perk_meds_matrix m, size_t rows, size_t columns, perk_sponge *stream);

#endif
