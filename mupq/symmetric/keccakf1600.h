/* Keccak-f[1600] under pqm4's names. The state is 25 lanes, which start as zeros. As in pqm4, their
 * bits are interleaved on a Cortex-M, so bytes go in and out only through these functions. */
#ifndef KECCAKF1600_H
#define KECCAKF1600_H

#include <stdint.h>

void KeccakF1600_StateXORBytes(uint64_t *state, const uint8_t *in, unsigned offset, unsigned size);
void KeccakF1600_StateExtractBytes(uint64_t *state, uint8_t *out, unsigned offset, unsigned size);
void KeccakF1600_StatePermute(uint64_t *state);

#endif
