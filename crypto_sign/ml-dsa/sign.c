/* ML-DSA.Sign_internal (FIPS 204, algorithm 7).
 *
 * The rows of w come in groups, as many as the workspace holds. The last group stays for the
 * checks, and any other is computed again. The order of the checks never changes the signature. The
 * steps are not inlined, so that they use the same stack in turn. */
#include "signer.h"

#if PERK_WITH_ML_DSA

/* Appendix C, as NIST has corrected it: a good key fails so many with a probability below 2^-256.
 */
enum { MOST_ATTEMPTS = 821 };

/* What a step gives besides PERK_OK and the errors. */
enum { REJECTED = 1 };

typedef perk_ml_dsa_signer signer;

static PERK_INLINE size_t c_tilde_bytes(const signer *s) {
    return s->job->request->signer->scheme->head_bytes;
}

/* mu = H(tr || M'). An external one is read once: were it to change, one y would meet two c. */
static PERK_NOINLINE void hash_message(signer *s) {
    perk_ml_dsa_memory *const m = s->m;
    uint8_t *const piece = (uint8_t *)m->poly;
    if (!PERK_NIST_ONLY && s->job->request->mu) {
        memcpy(m->mu, s->job->request->mu, sizeof m->mu);
        return;
    }
    perk_ml_dsa_start_hash(&m->sponge, s->key ? s->key + ML_DSA_TR_AT : piece, ML_DSA_TR_BYTES);
    memset(m->poly, 0, sizeof m->poly); /* the reader is shown it */
    for (size_t size; (size = perk_signing_read_message(s->job, piece, sizeof m->poly)) != 0;)
        perk_sponge_absorb(&m->sponge, piece, size);
    perk_ml_dsa_finish_hash(&m->sponge, m->mu, sizeof m->mu);
}

/* rho'' = H(K || rnd || mu). */
static PERK_NOINLINE int hedge(signer *s) {
    perk_ml_dsa_memory *const m = s->m;
    const int result = perk_signing_draw(s->job, m->mask_seed + ML_DSA_K_BYTES, ML_DSA_RND_BYTES);
    perk_ml_dsa_start_hash(&m->sponge, m->mask_seed, ML_DSA_K_BYTES + ML_DSA_RND_BYTES);
    perk_sponge_absorb(&m->sponge, m->mu, sizeof m->mu);
    perk_ml_dsa_finish_hash(&m->sponge, m->mask_seed, sizeof m->mask_seed);
    return result;
}

/* A group of w = A y, decomposed. `hash` absorbs its w1, unless it is null. */
static PERK_INLINE int compute_w(signer *s, unsigned first, unsigned end, perk_sponge *hash) {
    const int result = perk_ml_dsa_multiply(s, ML_DSA_Y, first, end);
    for (unsigned place = 0; place < end - first && result == PERK_OK; place++) {
        perk_ml_dsa_take_row(s, place);
        perk_ml_dsa_decompose(&s->w[place], s->m->poly, s->set);
        if (hash)
            perk_sponge_absorb(hash, (uint8_t *)s->m->poly, ML_DSA_PACKED_BYTES(s->set->w1_bits));
    }
    return result;
}

/* c~ = H(mu || w1), and c. */
static PERK_NOINLINE int commit(signer *s) {
    perk_ml_dsa_memory *const m = s->m;
    perk_ml_dsa_start_hash(&m->phase.hash, m->mu, sizeof m->mu);
    for (unsigned first = 0, end = perk_ml_dsa_first_group_end(s); first < s->set->k;
         first = end, end += s->rows) {
        const int result = compute_w(s, first, end, &m->phase.hash);
        if (result != PERK_OK) return result;
    }
    perk_ml_dsa_finish_hash(&m->phase.hash, m->poly, c_tilde_bytes(s));
    uint8_t *const c_tilde = memcpy(m->phase.attempt.c_tilde, m->poly, c_tilde_bytes(s));
    /* Public: even in an attempt that is rejected, it is the hash of a w1 that nobody can guess. */
    perk_declassify_bytes(c_tilde, c_tilde_bytes(s));
    perk_ml_dsa_start_hash(&m->sponge, c_tilde, c_tilde_bytes(s));
    perk_ml_dsa_sample_in_ball(m->poly, &m->sponge, s->set->tau);
    perk_ml_dsa_list_terms(&m->phase.attempt.c, m->poly, s->set->tau);
    return PERK_OK;
}

static void spread_s(signer *s, unsigned index) {
    perk_ml_dsa_load_s(s, index);
    perk_ml_dsa_spread(s->m->poly, &s->m->phase.attempt.c, (unsigned)s->codes->s.from);
}

/* r0 = LowBits(w - c s2), for the group in the workspace. */
static PERK_NOINLINE int check_r0(signer *s, unsigned first, unsigned end) {
    for (unsigned row = first; row < end; row++) {
        spread_s(s, s->set->l + row);
        const uint32_t is_long = perk_ml_dsa_subtract_cs2(&s->w[row - first], s->m->poly,
                                                          &s->m->phase.attempt.c, s->set);
        /* Public: the chance that a polynomial fails does not depend on the key. */
        if (perk_declassify(is_long)) return REJECTED;
    }
    return perk_signing_tick(s->job);
}

static void send(signer *s, size_t at, const uint8_t *piece, size_t size) {
    if (!PERK_CALLBACKS || s->job->out)
        memcpy(s->job->out + at, piece, size);
    else
        perk_signing_write(s->job, piece, size);
}

/* z = y + c s1. It is first only checked, and then sent. In between it waits in the place of
 * `transforms`, and without that it is computed again. */
typedef enum { TO_CHECK, TO_SEND } purpose;
static PERK_NOINLINE int respond(signer *s, purpose why) {
    perk_ml_dsa_attempt *const attempt = &s->m->phase.attempt;
    const int computes = why == TO_CHECK || !s->transforms;
    uint8_t *const packed = attempt->found.z.packed;
    const size_t size = ML_DSA_RUN * (size_t)s->set->z_bits / 8;
    for (size_t column = 0, at = c_tilde_bytes(s); column < s->set->l; column++) {
        if (perk_signing_tick(s->job) != PERK_OK) break;
        if (computes) spread_s(s, (unsigned)column);
        const uint8_t *y = perk_ml_dsa_start_y(s, (unsigned)column);
        uint32_t is_long = 0;
        for (size_t first = 0; first < ML_DSA_N; first += ML_DSA_RUN, at += size) {
            int32_t *const z =
                s->transforms ? s->transforms + column * ML_DSA_N + first : attempt->found.z.run;
            if (computes) {
                if (!y) perk_sponge_squeeze(&s->m->sponge, packed, size);
                perk_ml_dsa_unpack(z, y ? y + first / ML_DSA_RUN * size : packed, ML_DSA_RUN,
                                   &s->codes->y);
                perk_ml_dsa_add_product(z, s->m->poly, &attempt->c, first);
            }
            if (why == TO_CHECK) {
                is_long |= perk_ml_dsa_z_is_long(z, s->set);
                continue;
            }
            perk_ml_dsa_pack(packed, z, ML_DSA_RUN, &s->codes->y);
            /* Public: it is the signature's next piece. */
            perk_declassify_bytes(packed, size);
            send(s, at, packed, size);
        }
        /* Public: the chance that a polynomial fails does not depend on the key. */
        if (perk_declassify(is_long)) return REJECTED;
    }
    return s->job->progress.result;
}

/* The hints of a group whose r0 has passed. Gives 1 if c t0 is too large. Both stay secret. */
static PERK_NOINLINE uint32_t make_hints(signer *s, unsigned first, unsigned end) {
    perk_ml_dsa_attempt *const attempt = &s->m->phase.attempt;
    uint32_t is_long = 0;
    for (unsigned row = first; row < end; row++) {
        const uint8_t *const t0 = s->key ? s->key + perk_ml_dsa_t0_at(s, row)
                                         : s->from_seed + (row - first) * (size_t)ML_DSA_T0_BYTES;
        perk_ml_dsa_unpack(s->m->poly, t0, ML_DSA_N, &perk_ml_dsa_t0_code);
        perk_ml_dsa_spread(s->m->poly, &attempt->c, 0);
        is_long |= perk_ml_dsa_make_hints(attempt->found.hints[row], &s->w[row - first], s->m->poly,
                                          &attempt->c, s->set);
    }
    return is_long;
}

/* HintBitPack (algorithm 20), into the first row's place, unless there are too many. */
static PERK_NOINLINE int encode_hints(signer *s) {
    const perk_ml_dsa_set *const set = s->set;
    uint8_t *const encoded = memset(s->w, 0, (size_t)set->omega + set->k);
    for (size_t row = 0, count = 0; row < set->k; row++) {
        for (size_t first = 0; first < ML_DSA_N; first += ML_DSA_RUN) {
            /* Public: once all of z and r0 have passed, a signature would show as much. */
            uint32_t word =
                perk_declassify(s->m->phase.attempt.found.hints[row][first / ML_DSA_RUN]);
            for (size_t index = first; word; word >>= 1, index++) {
                if (!(word & 1)) continue;
                if (count == set->omega) return REJECTED;
                encoded[count++] = (uint8_t)index;
            }
        }
        encoded[set->omega + row] = (uint8_t)count;
    }
    return PERK_OK;
}

/* r0 fails most often, so it comes first, on the rows that cost nothing. Without an expanded key,
 * t0 must be computed before its rows of w, and so even the last group comes again. */
static PERK_INLINE int check(signer *s) {
    const unsigned k = s->set->k, kept = k - s->rows, needs_t0 = !PERK_NIST_ONLY && !s->key;
    int result = check_r0(s, kept, k);
    if (result == PERK_OK) result = respond(s, TO_CHECK);
    if (result != PERK_OK) return result;

    uint32_t ct0_is_long = needs_t0 ? 0 : make_hints(s, kept, k);
    for (unsigned first = 0, end = perk_ml_dsa_first_group_end(s); first < (needs_t0 ? k : kept);
         first = end, end += s->rows) {
        if (needs_t0) result = perk_ml_dsa_recompute_t0(s, first, end);
        if (result == PERK_OK) result = compute_w(s, first, end, NULL);
        if (result == PERK_OK) result = check_r0(s, first, end);
        if (result != PERK_OK) return result;
        ct0_is_long |= make_hints(s, first, end);
    }
    /* Public: once all of z and r0 have passed, it tells only of t0, which signatures show. */
    return perk_declassify(ct0_is_long) ? REJECTED : encode_hints(s);
}

/* sigEncode (algorithm 26). */
static PERK_INLINE int send_signature(signer *s) {
    const size_t hint_bytes = (size_t)s->set->omega + s->set->k;
    send(s, 0, s->m->phase.attempt.c_tilde, c_tilde_bytes(s));
    const int result = respond(s, TO_SEND);
    send(s, s->job->signature_size - hint_bytes, (uint8_t *)s->w, hint_bytes);
    return result;
}

int perk_ml_dsa_sign(perk_signing *job) {
    signer s;
    perk_ml_dsa_plan(&s, job, PERK_SIGN);
    int result = perk_ml_dsa_take_key(&s, s.m->mask_seed);
    /* A seed gives tr only through t. With an external mu, only an expanded key needs that now. */
    if (!PERK_NIST_ONLY && job->key_is_seed && (s.expands || !job->request->mu))
        result = perk_ml_dsa_derive(&s, NULL, s.expands ? s.from_seed : NULL);
    if (result != PERK_OK) return result;
    hash_message(&s);
    if ((result = hedge(&s)) != PERK_OK) return result;

    /* A is public, and the message, which may have lain in the buffer, has been read. */
    if (job->out)
        perk_ml_dsa_keep_entries(&s,
                                 s.entries + (unsigned)((job->signature_size - 1) / sizeof *s.a));

    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        s.kappa = (uint16_t)(attempt * s.set->l);
        s.masks_kept = 0;
        result = commit(&s);
        if (result == PERK_OK) result = check(&s);
        if (result != REJECTED) return result == PERK_OK ? send_signature(&s) : result;
    }
    return PERK_ERR_KEY;
}

#endif
