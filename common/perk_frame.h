/* The header of a forward-only signed stream, and the digest of a public key. Both know a scheme
 * only by its name. The bytes are laid out in docs/formats.md. */
#ifndef PERK_FRAME_H
#define PERK_FRAME_H

#include "perk_base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PERK_FRAME_BYTES 48
#define PERK_FRAME_VERSION 1
#define PERK_FRAME_NAME_BYTES 32

typedef struct {
    uint64_t message_size;
    char scheme[PERK_FRAME_NAME_BYTES]; /* 1 to 31 printable ASCII characters, then zeros */
    uint8_t version;                    /* set by decoding; encoding ignores it */
    uint8_t has_key;                    /* 1 if the stream carries the public key, else 0 */
} perk_frame;

/* Writes a header. PERK_ERR_ARGUMENT if a field is outside the range given above.
 * Here and in decoding, header and frame must not overlap. */
PERK_MUST_CHECK int perk_frame_encode(uint8_t out[PERK_FRAME_BYTES], const perk_frame *frame);

/* Reads a header. PERK_ERR_FORMAT for anything that perk_frame_encode() would not write. Then
 * `frame` holds zeros, except that `version` tells the version if the magic was right. */
PERK_MUST_CHECK int perk_frame_decode(perk_frame *frame, const uint8_t in[PERK_FRAME_BYTES]);

/* Writes `digest_size` bytes that bind `key` to the scheme called `name`, of 1 to 31 characters.
 * Twice the scheme's security level is enough. The digest may take the key's place. */
PERK_MUST_CHECK int perk_frame_key_digest(uint8_t *digest, size_t digest_size, const char *name,
                                          const uint8_t *key, size_t key_size);

#ifdef __cplusplus
}
#endif

#endif
