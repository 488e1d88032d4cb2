/* Verify (algorithm 16 of the Falcon specification), in the order of the stream. All data is
 * public. Until s2 is read, its place serves as the buffer for key and message. */
#include "../../common/keccak/sponge.h"
#include "../../common/ntt12289/ntt12289.h"
#include "../../common/verify/frame.h"
#include "falcon.h"

#if PERK_WITH_FALCON

enum { NO_COEFFICIENT = 0xFFFF }; /* of c, which is kept below 5 q */

/* HashToPoint (algorithm 3) gives c, at most a block at a time, whose bytes pass through c's own
 * place. Adds the squares of s1 = c - s2 h to `squares`, and returns whether the sum is within the
 * bound. A block adds less than 2^31.3, so the sum cannot wrap. */
static PERK_NOINLINE int is_short(const perk_falcon_set *set, perk_sponge *sponge,
                                  const int16_t *s2_h, uint16_t *c, uint32_t squares) {
    const uint16_t *end = c + set->n;
    while (squares <= set->bound) {
        const size_t size = perk_min(PERK_SHAKE256_RATE, 2 * (size_t)(end - c));
        if (size == 0) return 1;
        const uint8_t *word = (uint8_t *)c, *const block_end = word + size;
        perk_sponge_squeeze(sponge, (uint8_t *)c, size);
        do {
            const int32_t candidate = word[0] << 8 | word[1];
            if (candidate < 5 * PERK_NTT12289_Q) {
                const int32_t s1 = perk_ntt12289_centre(candidate - *s2_h++);
                squares += (uint32_t)(s1 * s1);
                *c++ = (uint16_t)candidate;
            }
        } while ((word += 2) != block_end);
    }
    return 0;
}

/* These two are the norm's second half: see verdict.h. */
static PERK_NOINLINE uint32_t squares_of(const int16_t *s2, size_t n) {
    uint32_t squares = 0;
    do squares += (uint32_t)(s2[n - 1] * s2[n - 1] + s2[n - 2] * s2[n - 2]);
    while (n -= 2);
    return squares;
}

static PERK_NOINLINE int is_short_again(const perk_falcon_set *set, const int16_t *s2_h,
                                        const uint16_t *c, uint32_t squares) {
    const uint16_t *end = c + set->n;
    if (end[-1] == NO_COEFFICIENT) return 0;
    for (const uint32_t bound = set->bound; squares <= bound;) {
        if (c == end) return 1;
        const int32_t s1 = perk_ntt12289_centre(*c++ - *s2_h++);
        squares += (uint32_t)(s1 * s1);
    }
    return 0;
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
    const uint32_t squares_again = squares_of(s2, n);

    /* h becomes s2 h. */
    perk_ntt12289_forward(h, n);
    perk_ntt12289_forward(s2, n);
    perk_ntt12289_multiply(h, s2, n);
    perk_ntt12289_inverse(h, n);

    uint16_t *c = (uint16_t *)s2;
    c[n - 1] = NO_COEFFICIENT; /* until HashToPoint has run to its end */
    if (!is_short(set, sponge, h, c, squares)) return PERK_ERR_SIGNATURE;
    perk_mark_if(&in->tally, is_short_again(set, h, c, squares_again));
    return PERK_OK;
}

#endif
