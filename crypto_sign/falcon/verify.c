/* Verify (algorithm 16 of the Falcon specification), in the order of the stream. All data is
 * public. Until s2 is read, its place serves as the buffer for key and message. */
#include "../../common/keccak/sponge.h"
#include "../../common/ntt12289/ntt12289.h"
#include "../../common/verify/frame.h"
#include "falcon.h"

#if PERK_WITH_FALCON

/* HashToPoint (algorithm 3) gives c, at most a block at a time. Turns s2 h into s1 = c - s2 h, and
 * adds the squares of s1 to `squares`. Returns the end of s1, or null once the sum is over the
 * bound. A block adds less than 2^31.3, so the sum cannot wrap. */
static PERK_NOINLINE const int16_t *make_s1(const perk_falcon_set *set, perk_sponge *sponge,
                                            int16_t *s2_h, uint8_t *block, uint32_t squares) {
    const int16_t *end = s2_h + set->n;
    while (squares <= set->bound) {
        const size_t size = perk_min(PERK_SHAKE256_RATE, 2 * (size_t)(end - s2_h));
        if (size == 0) return s2_h;
        perk_sponge_squeeze(sponge, block, size);
        const uint8_t *word = block;
        do {
            const int32_t c = word[0] << 8 | word[1];
            if (c < 5 * PERK_NTT12289_Q) {
                const int32_t s1 = perk_ntt12289_centre(c - *s2_h);
                *s2_h++ = (int16_t)s1;
                squares += (uint32_t)(s1 * s1);
            }
        } while ((word += 2) != block + size);
    }
    return NULL;
}

/* The norm's second half: what a polynomial's squares leave of `room`, or a negative number. */
static PERK_NOINLINE int32_t room_after(int32_t room, const int16_t *poly, size_t n) {
    for (const int16_t *end = poly + n; poly != end && room >= 0; poly++) room -= *poly * *poly;
    return room;
}

/* Leaves h. The key's digest is SHAKE256(name || key). */
int perk_falcon_read_key(perk_sig_input *in, void *workspace) {
    const perk_sig *scheme = in->request->scheme;
    const perk_falcon_set *set = scheme->parameters;
    perk_falcon_workspace *w = workspace;
    uint8_t *buffer = (uint8_t *)(w->polynomials + set->n);
    perk_sig_read_key(in, buffer, scheme->key_bytes);
    if (buffer[0] != PERK_FALCON_KEY_HEADER + set->log_n ||
        !perk_falcon_unpack_key(w->polynomials, buffer + 1, set->n))
        return PERK_ERR_KEY;
    if (perk_sig_needs_key_digest(in)) {
        perk_frame_absorb_key(&w->sponge, scheme->name, buffer, scheme->key_bytes);
        perk_sponge_squeeze(&w->sponge, buffer, scheme->key_digest_bytes);
    }
    return perk_sig_check_key(in, buffer);
}

int perk_falcon_verify(perk_sig_input *in, void *workspace) {
    const perk_falcon_set *set = in->request->scheme->parameters;
    const size_t n = set->n;
    perk_falcon_workspace *w = workspace;
    perk_sponge *sponge = &w->sponge;
    int16_t *h = w->polynomials, *s2 = h + n;
    uint8_t *buffer = (uint8_t *)s2, *head = (uint8_t *)(s2 + n);

    perk_sig_read_signature(in, head, PERK_FALCON_HEAD_BYTES);
    if (perk_falcon_read_key(in, w) != PERK_OK) return PERK_ERR_KEY;
    if (head[0] != PERK_FALCON_SIGNATURE_HEADER + set->log_n) return PERK_ERR_SIGNATURE;

    /* c will come from SHAKE256(nonce || message). */
    perk_sponge_init(sponge, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, head + 1, PERK_FALCON_NONCE_BYTES);
    for (size_t size; (size = perk_sig_read_message(in, buffer, n * sizeof *s2)) != 0;)
        perk_sponge_absorb(sponge, buffer, size);
    perk_sponge_shake(sponge);

    const uint32_t squares = perk_falcon_read_s2(in, s2, n);
    if (squares > set->bound) return PERK_ERR_SIGNATURE;
    PERK_LOOK_AGAIN();
    const int32_t room = room_after((int32_t)set->bound, s2, n);

    /* h becomes s2 h. */
    perk_ntt12289_forward(h, n);
    perk_ntt12289_forward(s2, n);
    perk_ntt12289_multiply(h, s2, n);
    perk_ntt12289_inverse(h, n);

    const int16_t *end = make_s1(set, sponge, h, buffer, squares);
    perk_mark_if(&in->tally, end == h + n && room_after(room, h, n) >= 0);
    return end ? PERK_OK : PERK_ERR_SIGNATURE;
}

#endif
