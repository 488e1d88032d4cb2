#include "frame.h"

#include "../base/overlap.h"
#include "../base/source.h"
#include "../keccak/sponge.h"
#include "../secret/secret.h"
#include "verdict.h"

enum { VERSION_AT = 4, FLAGS_AT = 5, SIZE_AT = 8, NAME_AT = 16 };
#define MAGIC 0x53535150u /* "PQSS": post-quantum signed stream */

static int is_name(const char name[PERK_FRAME_NAME_BYTES]) {
    size_t i = 0;
    while (i < PERK_FRAME_NAME_BYTES - 1 && name[i] > ' ' && name[i] <= '~') i++;
    if (i == 0) return 0;
    while (i < PERK_FRAME_NAME_BYTES && name[i] == 0) i++;
    return i == PERK_FRAME_NAME_BYTES;
}

int perk_frame_encode(uint8_t out[PERK_FRAME_BYTES], const perk_frame *frame) {
    if (!out || perk_overlap(out, PERK_FRAME_BYTES, frame, sizeof *frame)) return PERK_ERR_ARGUMENT;
    memset(out, 0, PERK_FRAME_BYTES);
    if (!frame || frame->has_key > 1 || !is_name(frame->scheme)) return PERK_ERR_ARGUMENT;
    perk_store32(out, MAGIC);
    out[VERSION_AT] = PERK_FRAME_VERSION;
    out[FLAGS_AT] = frame->has_key;
    perk_store32(out + SIZE_AT, (uint32_t)frame->message_size);
    perk_store32(out + SIZE_AT + 4, (uint32_t)(frame->message_size >> 32));
    memcpy(out + NAME_AT, frame->scheme, PERK_FRAME_NAME_BYTES);
    return PERK_OK;
}

/* Checks all that comes before the name, and returns the key's flag. */
static PERK_INLINE int decode_fields(const uint8_t in[PERK_FRAME_BYTES], uint64_t *message_size) {
    const uint32_t flag = 1u << 8 * (FLAGS_AT - VERSION_AT); /* the other bits there are zero */
    if (perk_load32(in) != MAGIC || (perk_load32(in + VERSION_AT) & ~flag) != PERK_FRAME_VERSION)
        return PERK_ERR_FORMAT;
    *message_size = perk_load32(in + SIZE_AT) | (uint64_t)perk_load32(in + SIZE_AT + 4) << 32;
    return in[FLAGS_AT];
}

int perk_frame_decode(perk_frame *frame, const uint8_t in[PERK_FRAME_BYTES]) {
    if (!frame || perk_overlap(frame, sizeof *frame, in, PERK_FRAME_BYTES))
        return PERK_ERR_ARGUMENT;
    memset(frame, 0, sizeof *frame);
    if (!in) return PERK_ERR_ARGUMENT;
    if (perk_load32(in) == MAGIC) frame->version = in[VERSION_AT];
    if (!is_name((const char *)in + NAME_AT) || decode_fields(in, &frame->message_size) < 0)
        return PERK_ERR_FORMAT;
    frame->has_key = in[FLAGS_AT];
    memcpy(frame->scheme, in + NAME_AT, PERK_FRAME_NAME_BYTES);
    return PERK_OK;
}

/* Not inlined: the header would then lie on the stack throughout a verification. */
PERK_NOINLINE int perk_frame_read(perk_source *stream, const char name[PERK_FRAME_NAME_BYTES],
                                  uint64_t *message_size) {
    uint8_t header[PERK_FRAME_BYTES];
    int result = perk_source_fetch(stream, 0, header, sizeof header);
    if (result != PERK_OK) return result;
    if (!perk_equal(header + NAME_AT, name, PERK_FRAME_NAME_BYTES)) return PERK_ERR_FORMAT;
    return decode_fields(header, message_size);
}

void perk_frame_absorb_key(perk_sponge *sponge, const char name[PERK_FRAME_NAME_BYTES],
                           const uint8_t *key, size_t key_size) {
    perk_sponge_init(sponge, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, (const uint8_t *)name, PERK_FRAME_NAME_BYTES);
    perk_sponge_absorb(sponge, key, key_size);
    perk_sponge_shake(sponge);
}

static PERK_NOINLINE void digest_key(uint8_t *digest, size_t digest_size, const char *name,
                                     const uint8_t *key, size_t key_size) {
    perk_sponge sponge;
    perk_frame_absorb_key(&sponge, name, key, key_size);
    perk_sponge_squeeze(&sponge, digest, digest_size);
    perk_wipe(&sponge, sizeof sponge);
}

int perk_frame_key_digest(uint8_t *digest, size_t digest_size, const char *name, const uint8_t *key,
                          size_t key_size) {
    char padded[PERK_FRAME_NAME_BYTES] = {0};
    for (size_t i = 0; name && i < sizeof padded && name[i]; i++) padded[i] = name[i];
    if (!digest || !digest_size || !key || !is_name(padded)) {
        if (!perk_overlap(digest, digest_size, key, key_size)) perk_wipe(digest, digest_size);
        return PERK_ERR_ARGUMENT;
    }
    digest_key(digest, digest_size, padded, key, key_size);
    perk_wipe_stack(); /* the key may be a secret one */
    return PERK_OK;
}
