/* The paper's verification, in the order of the stream: message, signature, key. The decoder checks
 * the norms. All data is public. */
#include "encoding.h"
#include "words.h"

#if PERK_WITH_BLISS

typedef struct {
    int16_t z1[BLISS_N];
    perk_sha512 hash;
    perk_bliss_decoder decoder;
    uint8_t mu[PERK_SHA512_BYTES];
    union {
        uint8_t piece[56];      /* of the key: whole entries, and room for its digest */
        perk_bliss_challenge c; /* at last, what the oracle gives */
    } u;
} verifier;
BLISS_FITS(verifier, PERK_BLISS_I_VERIFY_WORKSPACE_MIN);

/* The signature passes through the place of z1, and of the hash after it. */
typedef char signature_fits
    [BLISS_DECODER_LEAD + PERK_BLISS_I_SIGNATURE_BYTES <= offsetof(verifier, decoder) ? 1 : -1];

static void read_message(perk_sig_input *in, verifier *v, uint8_t *buffer, size_t room) {
    perk_sha512_init(&v->hash);
    for (size_t size; (size = perk_sig_read_message(in, buffer, room)) != 0;)
        perk_sha512_absorb(&v->hash, buffer, size);
    perk_sha512_finish(&v->hash, v->mu, sizeof v->mu);
}

/* A stream does not state the signature's size, so each read takes only what is sure to belong. */
static int read_signature(perk_sig_input *in, verifier *v) {
    uint8_t *bytes = (uint8_t *)v + BLISS_DECODER_LEAD;
    for (size_t size = 0, least;
         (least = perk_bliss_decode(&v->decoder, v->z1, bytes, size)) > size; size = least)
        if (least > PERK_BLISS_I_SIGNATURE_BYTES ||
            perk_sig_read_signature(in, bytes + size, least - size) != PERK_OK)
            return PERK_ERR_SIGNATURE;
    return PERK_OK;
}

/* Multiplies NTT(z1) by the key, which is never whole in RAM. Its digest is the start of
 * SHA-512(name || key). */
static PERK_NOINLINE int read_key(perk_sig_input *in, void *workspace) {
    verifier *v = workspace;
    const perk_sig *scheme = in->request->scheme;
    const int hashing = perk_sig_needs_key_digest(in);
    if (hashing) {
        perk_sha512_init(&v->hash);
        perk_sha512_absorb(&v->hash, (const uint8_t *)scheme->name, sizeof scheme->name);
    }
    for (size_t at = 0; at < PERK_BLISS_I_PUBLIC_KEY_BYTES; at += sizeof v->u.piece) {
        if (perk_sig_read_key(in, v->u.piece, sizeof v->u.piece) != PERK_OK ||
            !perk_bliss_multiply_by_key(v->z1, v->u.piece, at, sizeof v->u.piece))
            return PERK_ERR_KEY;
        if (hashing) perk_sha512_absorb(&v->hash, v->u.piece, sizeof v->u.piece);
    }
    if (hashing) perk_sha512_finish(&v->hash, v->u.piece, PERK_BLISS_I_KEY_DIGEST_BYTES);
    return perk_sig_check_key(in, v->u.piece);
}

/* Whether the oracle gives c for w = high(A z1 + q c) + h. */
static int check_challenge(perk_sig_input *in, verifier *v) {
    const perk_bliss_decoder *signature = &v->decoder;
    int16_t *u = v->z1;
    perk_bliss_lift(u, NULL);

    /* Modulo 2q, adding q is the same as subtracting it. */
    for (size_t i = 0; i < BLISS_KAPPA; i++) {
        int16_t *at = &u[signature->c[i]];
        *at = (int16_t)(*at < 0 ? *at + BLISS_Q : *at - BLISS_Q);
    }

    /* Where h is not 0, u moves to the middle of the next step. */
    for (size_t word = 0; word < BLISS_N / 16; word++)
        for (uint32_t rest = signature->h[word]; rest;) {
            const uint32_t shift = perk_bliss_leading_zeros(rest) & 30;
            const int32_t h = (int32_t)(rest << shift) >> 30;
            int16_t *at = &u[16 * word + shift / 2];
            *at = (int16_t)((perk_bliss_high(*at) + h) * (1 << BLISS_D));
            rest &= 0x3FFFFFFFu >> shift;
        }

    perk_bliss_oracle(v->u.c, &v->hash, v->mu, u);
    return perk_check_digest(v->u.c, signature->c, sizeof signature->c, &in->tally);
}

/* The norm's second half. The decoder has bounded each entry, so the sum cannot wrap. */
static int is_short(const verifier *v) {
    uint32_t squares = 0;
    for (const int16_t *z1 = v->z1; z1 != v->z1 + BLISS_N; z1++) squares += (uint32_t)(*z1 * *z1);
    for (size_t word = 0; word < BLISS_N / 16; word++)
        for (uint32_t rest = v->decoder.h[word] & 0x55555555u; rest; rest &= rest - 1)
            squares += 1u << 2 * BLISS_D;
    return squares < BLISS_NORM_BOUND;
}

static int verify(perk_sig_input *in, void *workspace) {
    verifier *v = workspace;
    /* With mu, or a skipped hash would verify the last message again. */
    memset(&v->decoder, 0, offsetof(verifier, u) - offsetof(verifier, decoder));
    if (!in->message_is_last) read_message(in, v, (uint8_t *)v->z1, sizeof v->z1);
    if (read_signature(in, v) != PERK_OK) return PERK_ERR_SIGNATURE;
    perk_spoil_unless(&in->tally, is_short(v));
    if (in->message_is_last) read_message(in, v, v->u.piece, sizeof v->u.piece);
    perk_ntt12289_forward(v->z1, BLISS_N);
    return read_key(in, v) == PERK_OK ? check_challenge(in, v) : PERK_ERR_KEY;
}

const perk_sig perk_sig_bliss_i = {
    .verify = verify,
    .read_key = read_key,
    .key_bytes = PERK_BLISS_I_PUBLIC_KEY_BYTES,
    .signature_bytes = PERK_BLISS_I_SIGNATURE_BYTES,
    .workspace_min = PERK_BLISS_I_VERIFY_WORKSPACE_MIN,
    .signature_slack = PERK_BLISS_I_SIGNATURE_BYTES - PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES,
    .key_digest_bytes = PERK_BLISS_I_KEY_DIGEST_BYTES,
    .name = "bliss-i",
};

#endif
