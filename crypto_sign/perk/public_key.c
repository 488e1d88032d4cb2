#include "../../common/base/overlap.h"
#include "scheme.h"

int perk_check_public_key(const perk_scheme *scheme, const uint8_t *public_key,
                          size_t public_key_size) {
    if (!scheme || !public_key) return PERK_ERR_ARGUMENT;
    if (public_key_size != perk_public_key_bytes(scheme)) return PERK_ERR_KEY;
    const uint8_t *ys = public_key + scheme->seed_bytes;
    const size_t bits = perk_y_bits(scheme);
    for (size_t at = 0; at < bits; at += PERK_ELEMENT_BITS)
        if (perk_bits_get(ys, at, PERK_ELEMENT_BITS) >= PERK_Q) return PERK_ERR_KEY;
    return perk_bits_get(ys, bits, perk_bits_padding(bits)) ? PERK_ERR_KEY : PERK_OK;
}

int perk_key_digest(const perk_scheme *scheme, uint8_t *digest, size_t digest_size,
                    const uint8_t *public_key, size_t public_key_size) {
    if (perk_overlap(digest, digest_size, public_key, public_key_size)) return PERK_ERR_ARGUMENT;
    int result = digest && digest_size == perk_key_digest_bytes(scheme)
                     ? perk_check_public_key(scheme, public_key, public_key_size)
                     : PERK_ERR_ARGUMENT;
    if (result == PERK_OK)
        return perk_frame_key_digest(digest, digest_size, scheme->name, public_key,
                                     public_key_size);
    perk_wipe(digest, digest_size);
    return result;
}
