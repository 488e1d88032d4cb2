/* The header and the key digest of perk_frame.h, as a verifier needs them. */
#ifndef PERK_FRAME_INTERNAL_H
#define PERK_FRAME_INTERNAL_H

#include "../perk_frame.h"

/* In both, `name` is padded with zeros. */

/* Reads a stream's header. Returns 1 if the stream carries a key and 0 if not, or PERK_ERR_READ, or
 * PERK_ERR_FORMAT unless it is a header for this name. */
int perk_frame_read(perk_source *stream, const char name[PERK_FRAME_NAME_BYTES],
                    uint64_t *message_size);

/* Leaves the sponge ready to squeeze the digest. */
void perk_frame_absorb_key(perk_sponge *sponge, const char name[PERK_FRAME_NAME_BYTES],
                           const uint8_t *key, size_t key_size);

#endif
