/* Reads the key in pieces, and makes its digest SHA-256(name || key) from the very copy that is
 * evaluated. The name leads the first piece, so that pieces are whole blocks of the hash. */
#include "multivariate.h"

#if PERK_MV_GF16 || PERK_MV_GF2

void perk_mv_start_pass(perk_mv_pass *pass, perk_sig_input *in, perk_mv_trust trust) {
    pass->at = pass->end = perk_mv_piece(pass);
    pass->in = in;
    pass->fetched = 0;
    pass->trust = trust;
    pass->result = PERK_OK;
    perk_sha256_init(&pass->hash);
    memcpy(perk_mv_piece(pass), in->request->scheme->name, PERK_FRAME_NAME_BYTES);
}

/* Whole blocks are compressed where they lie, which a compact perk_sha256_absorb() does not do.
 * Only the last piece has a rest. */
static void absorb_piece(perk_sha256 *hash, const uint8_t *piece, size_t size) {
    hash->size += size;
    for (; size >= sizeof hash->block; size -= sizeof hash->block, piece += sizeof hash->block)
        perk_sha256_compress(hash->state, hash->state, piece);
    memcpy(hash->block, piece, size);
}

void perk_mv_next_piece(perk_mv_pass *pass) {
    perk_sig_input *in = pass->in;
    uint8_t *piece = perk_mv_piece(pass);
    uint8_t *fresh = piece + (pass->fetched ? 0 : PERK_FRAME_NAME_BYTES);
    const size_t unused = (size_t)(pass->end - pass->at);
    const size_t size = perk_min((size_t)(piece + PERK_MV_PIECE_BYTES - fresh),
                                 in->request->scheme->key_bytes - pass->fetched);
    pass->at = memcpy(fresh - unused, pass->at, unused);
    pass->end = fresh + size;
    if (pass->trust == PERK_MV_PEEK) {
        pass->result = perk_sig_peek_key(in, pass->fetched, fresh, size);
    } else {
        pass->result = perk_sig_read_key(in, fresh, size);
        if (perk_sig_needs_key_digest(in))
            absorb_piece(&pass->hash, piece, (size_t)(pass->end - piece));
    }
    pass->fetched += size;
}

int perk_mv_check_key(perk_mv_pass *pass) {
    uint8_t *digest = perk_mv_piece(pass);
    perk_sha256_finish(&pass->hash, digest, PERK_SHA256_BYTES);
    return perk_sig_check_key(pass->in, digest);
}

int perk_mv_read_key(perk_sig_input *in, void *workspace) {
    perk_mv_pass *pass = workspace;
    perk_mv_start_pass(pass, in, PERK_MV_CHECKED);
    for (; pass->fetched < in->request->scheme->key_bytes; pass->at = pass->end)
        perk_mv_next_piece(pass);
    return perk_mv_check_key(pass);
}

#endif
