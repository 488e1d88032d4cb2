/* F of the SHA2 sets, which is SHA-256 for every n (FIPS 205, section 11.2). */
#ifndef PERK_SLH_SHA2_CHAIN_H
#define PERK_SLH_SHA2_CHAIN_H

#include "suites.h"

enum { PERK_SLH_COMPRESSED_ADDRESS_BYTES = 22 };

void perk_slh_compress_address(uint8_t *out, const uint8_t *address);

/* Both take a perk_slh_sha2_state. The first sets its `seeded`, for the second. */
void perk_slh_sha2_seed(perk_slh_state *s);
void perk_slh_sha2_chain(perk_slh_state *s, unsigned steps);

/* The second's kernel and its twin. `node` and `address` are aligned to 4 bytes, and what follows
 * the node's n bytes is scratch. */
void perk_slh_chain_thumb2(uint8_t node[PERK_SLH_MAX_N], size_t n, unsigned steps,
                           const uint32_t state[8], const uint8_t *address, const uint32_t k[64]);
void perk_slh_chain_portable(uint8_t node[PERK_SLH_MAX_N], size_t n, unsigned steps,
                             const uint32_t state[8], const uint8_t *address);

#endif
