/* SHA-2's build option. Assembly includes this file too. */
#ifndef PERK_SHA2_OPTIONS_H
#define PERK_SHA2_OPTIONS_H

#include "../options.h"

/* 1: the firmware supplies SHA-256's compression function, and ours is left out:
 *
 *     void perk_sha256_external(uint32_t state[8], const uint8_t block[64]);
 *
 * It takes `state`, the numbers H0 to H7 of FIPS 180-4, through one block, the final addition
 * included. The block is in the message's own byte order, is aligned to 4 bytes, may lie in flash,
 * and must be left as it is. Calls for several hashes alternate, so the accelerator must load
 * `state` each time. SHA-512 stays ours. */
#ifndef PERK_EXTERNAL_SHA256
#define PERK_EXTERNAL_SHA256 0
#endif

#define PERK_SHA256_THUMB2 (PERK_THUMB2 && !PERK_EXTERNAL_SHA256)

#endif
