/* The verifier behind perk_sig.h, in the order of the stream: message, signature, key. */
#include "../../common/verify/sig.h"
#include "verify.h"

#if PERK_WITH_BLISS

typedef struct {
    perk_bliss_verifier verifier;
    uint8_t piece[56]; /* of the key: whole entries, and room for its digest */
} layout;
BLISS_FITS(layout, PERK_BLISS_I_VERIFY_WORKSPACE_MIN);

/* The signature passes through the place of z1, and of the hash after it. */
typedef char signature_fits[BLISS_DECODER_LEAD + PERK_BLISS_I_SIGNATURE_BYTES <=
                                    offsetof(perk_bliss_verifier, decoder)
                                ? 1
                                : -1];

static void read_message(perk_sig_input *in, perk_bliss_verifier *v) {
    uint8_t *buffer = (uint8_t *)v->z1;
    perk_sha512_init(&v->hash);
    for (size_t size; (size = perk_sig_read_message(in, buffer, sizeof v->z1)) != 0;)
        perk_sha512_absorb(&v->hash, buffer, size);
    perk_sha512_finish(&v->hash, v->mu, sizeof v->mu);
}

/* A stream does not state the signature's size, so each read takes only what is sure to belong. */
static int read_signature(perk_sig_input *in, perk_bliss_verifier *v) {
    uint8_t *bytes = (uint8_t *)v + BLISS_DECODER_LEAD;
    memset(&v->decoder, 0, sizeof v->decoder);
    for (size_t size = 0, least;
         (least = perk_bliss_decode(&v->decoder, v->z1, bytes, size)) > size; size = least)
        if (least > PERK_BLISS_I_SIGNATURE_BYTES ||
            perk_sig_read_signature(in, bytes + size, least - size) != PERK_OK)
            return PERK_ERR_SIGNATURE;
    return PERK_OK;
}

/* The key is never whole in RAM. Its digest is the start of SHA-512(name || key). */
static int multiply_by_key(perk_sig_input *in, layout *w) {
    const perk_sig *scheme = in->request->scheme;
    const int hashing = perk_sig_needs_key_digest(in);
    perk_sha512 *hash = &w->verifier.hash;
    perk_sha512_init(hash);
    perk_sha512_absorb(hash, (const uint8_t *)scheme->name, sizeof scheme->name);
    for (size_t at = 0; at < PERK_BLISS_I_PUBLIC_KEY_BYTES; at += sizeof w->piece) {
        if (perk_sig_read_key(in, w->piece, sizeof w->piece) != PERK_OK ||
            !perk_bliss_multiply_by_key(w->verifier.z1, w->piece, at, sizeof w->piece))
            return PERK_ERR_KEY;
        if (hashing) perk_sha512_absorb(hash, w->piece, sizeof w->piece);
    }
    if (hashing) perk_sha512_finish(hash, w->piece, PERK_BLISS_I_KEY_DIGEST_BYTES);
    return perk_sig_check_key(in, w->piece);
}

static int verify(perk_sig_input *in, void *workspace) {
    layout *w = workspace;
    read_message(in, &w->verifier);
    if (read_signature(in, &w->verifier) != PERK_OK) return PERK_ERR_SIGNATURE;
    perk_ntt12289_forward(w->verifier.z1, BLISS_N);
    if (multiply_by_key(in, w) != PERK_OK) return PERK_ERR_KEY;
    return perk_bliss_verify_challenge(&w->verifier);
}

const perk_sig perk_sig_bliss_i = {
    .verify = verify,
    .key_bytes = PERK_BLISS_I_PUBLIC_KEY_BYTES,
    .signature_bytes = PERK_BLISS_I_SIGNATURE_BYTES,
    .workspace_min = PERK_BLISS_I_VERIFY_WORKSPACE_MIN,
    .signature_slack = PERK_BLISS_I_SIGNATURE_BYTES - PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES,
    .key_digest_bytes = PERK_BLISS_I_KEY_DIGEST_BYTES,
    .name = "bliss-i",
};

#endif
