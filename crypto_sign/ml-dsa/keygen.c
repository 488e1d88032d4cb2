/* ML-DSA.KeyGen_internal (FIPS 204, algorithm 6), and all else that follows from a secret key. */
#include "signer.h"

#if PERK_WITH_ML_DSA

enum { T1_BYTES = ML_DSA_PACKED_BYTES(ML_DSA_T1_BITS), HALF_STEP = 1 << (ML_DSA_D - 1) };

const perk_ml_dsa_code perk_ml_dsa_t0_code = {HALF_STEP, ML_DSA_D};

static void take_rho(perk_ml_dsa_signer *s, const uint8_t *rho) {
    perk_lanes_load(s->m->rho, rho, ML_DSA_RHO_LANES);
    /* Public: the public key starts with it. */
    perk_declassify_bytes(s->m->rho, sizeof s->m->rho);
    perk_ml_dsa_keep_entries(s, s->entries);
}

/* Gives rho and rho'. K goes to `k_out`, unless that is null. */
static void expand_seed(perk_ml_dsa_signer *s, const uint8_t *seed, uint8_t *k_out) {
    perk_ml_dsa_memory *const m = s->m;
    perk_ml_dsa_start_hash(&m->sponge, seed, PERK_ML_DSA_SEED_BYTES);
    perk_sponge_absorb_byte(&m->sponge, s->set->k);
    perk_sponge_absorb_byte(&m->sponge, s->set->l);
    perk_ml_dsa_finish_hash(&m->sponge, m->poly, ML_DSA_RHO_BYTES);
    perk_sponge_squeeze(&m->sponge, m->rho_prime, sizeof m->rho_prime);
    if (k_out) perk_sponge_squeeze(&m->sponge, k_out, ML_DSA_K_BYTES);
    take_rho(s, (uint8_t *)m->poly);
}

/* A row of t = A s1 + s2, and Power2Round (algorithm 35). Its place in `w` gets t0 and then t1,
 * both packed, and is returned. */
static PERK_NOINLINE uint8_t *round_row(perk_ml_dsa_signer *s, unsigned row, unsigned place) {
    static const perk_ml_dsa_code t1_code = {0, ML_DSA_T1_BITS};
    uint8_t *const bytes = (uint8_t *)&s->w[place];
    int32_t *const t = s->m->poly;
    perk_ml_dsa_take_row(s, place);
    perk_ml_dsa_reduce(&s->w[place], t);
    perk_ml_dsa_load_s(s, s->set->l + row);
    perk_ml_dsa_add_reduced(t, &s->w[place]);
    perk_ml_dsa_pack(bytes, t, ML_DSA_N, &perk_ml_dsa_t0_code);
    int32_t *at = t;
    PERK_TIMES(ML_DSA_N, (*at = -((*at + HALF_STEP - 1) >> ML_DSA_D), at++));
    perk_ml_dsa_pack(bytes + ML_DSA_T0_BYTES, t, ML_DSA_N, &t1_code);
    return bytes;
}

int perk_ml_dsa_recompute_t0(perk_ml_dsa_signer *s, unsigned first, unsigned end) {
    const int result = perk_ml_dsa_multiply(s, ML_DSA_S1, first, end);
    for (unsigned place = 0; place < end - first && result == PERK_OK; place++)
        memcpy(s->from_seed + place * (size_t)ML_DSA_T0_BYTES, round_row(s, first + place, place),
               ML_DSA_T0_BYTES);
    return result;
}

static int verdict_on_key(uint32_t damage) {
    const uint32_t is_damaged = (damage | (0 - damage)) >> 31;
    /* Public: whether the key is refused is the caller's result. */
    return perk_declassify(is_damaged) ? PERK_ERR_KEY : PERK_OK;
}

/* skEncode (algorithm 24), up to s2. From here on the signer reads s1 and s2 from `sk`. */
static void start_expanded_key(perk_ml_dsa_signer *s, const uint8_t *seed, uint8_t *sk) {
    expand_seed(s, seed, sk + ML_DSA_K_AT);
    perk_lanes_store(sk, s->m->rho, ML_DSA_RHO_LANES);
    for (unsigned index = 0; index < (unsigned)s->set->l + s->set->k; index++) {
        perk_ml_dsa_load_s(s, index);
        perk_ml_dsa_pack(sk + ML_DSA_S_AT + perk_ml_dsa_s_bytes(s, index), s->m->poly, ML_DSA_N,
                         &s->codes->s);
    }
    s->key = sk;
}

/* skDecode (algorithm 25) trusts its input, so this refuses an s1 or s2 that is out of range. */
static int take_expanded_key(perk_ml_dsa_signer *s) {
    s->key = s->job->request->secret_key;
    const int result = verdict_on_key(perk_ml_dsa_exceeds_eta(
        s->key + ML_DSA_S_AT, perk_ml_dsa_t0_at(s, 0) - ML_DSA_S_AT, s->codes->s.bits));
    if (result == PERK_OK) take_rho(s, s->key);
    return result;
}

/* Puts a part of the expanded key in its place in `sk`. If that is null, it gives how the part
 * differs from the key that was given, if one was. */
static uint32_t put_or_check(const perk_ml_dsa_signer *s, uint8_t *sk, size_t at, const void *part,
                             size_t size) {
    if (sk) memcpy(sk + at, part, size);
    return !PERK_NIST_ONLY && !sk && s->key ? perk_differ(s->key + at, part, size) : 0;
}

static PERK_NOINLINE uint32_t finish_row(perk_ml_dsa_signer *s, uint8_t *pk, uint8_t *sk,
                                         unsigned row, const uint8_t *t0) {
    const uint8_t *const t1 = t0 + ML_DSA_T0_BYTES;
    /* Public: it is the public key's next part. */
    perk_declassify_bytes(t1, T1_BYTES);
    perk_sponge_absorb(&s->m->phase.hash, t1, T1_BYTES);
    if (pk) memcpy(pk + ML_DSA_RHO_BYTES + row * (size_t)T1_BYTES, t1, T1_BYTES);
    return put_or_check(s, sk, perk_ml_dsa_t0_at(s, row), t0, ML_DSA_T0_BYTES);
}

int perk_ml_dsa_derive(perk_ml_dsa_signer *s, uint8_t *pk, uint8_t *sk) {
    uint32_t damage = 0;
    perk_sponge_start(&s->m->phase.hash, PERK_SHAKE256_RATE, s->m->rho, ML_DSA_RHO_LANES);
    if (pk) perk_lanes_store(pk, s->m->rho, ML_DSA_RHO_LANES);
    for (unsigned first = 0, end = perk_ml_dsa_first_group_end(s); first < s->set->k;
         first = end, end += s->rows) {
        const int result = perk_ml_dsa_multiply(s, ML_DSA_S1, first, end);
        if (result != PERK_OK) return result;
        for (unsigned row = first; row < end; row++)
            damage |= finish_row(s, pk, sk, row, round_row(s, row, row - first));
    }
    perk_ml_dsa_finish_hash(&s->m->phase.hash, s->m->poly, ML_DSA_TR_BYTES);
    return verdict_on_key(damage | put_or_check(s, sk, ML_DSA_TR_AT, s->m->poly, ML_DSA_TR_BYTES));
}

int perk_ml_dsa_take_key(perk_ml_dsa_signer *s, uint8_t *k_out) {
    const uint8_t *const given = s->job->request->secret_key;
    if (PERK_NIST_ONLY || !s->job->key_is_seed) {
        if (take_expanded_key(s) != PERK_OK) return PERK_ERR_KEY;
    } else if (s->expands) {
        start_expanded_key(s, given, s->from_seed);
    } else {
        expand_seed(s, given, k_out);
    }
    if (s->key && k_out) memcpy(k_out, s->key + ML_DSA_K_AT, ML_DSA_K_BYTES);
    return PERK_OK;
}

int perk_ml_dsa_keygen(perk_signing *job) {
    perk_ml_dsa_signer s;
    perk_ml_dsa_plan(&s, job, PERK_KEYGEN);
    uint8_t *const sk = PERK_NIST_ONLY || !job->key_is_seed ? job->secret_out : NULL;
    uint8_t *const seed = sk ? s.m->rho_prime : job->secret_out;
    if (perk_signing_draw(job, seed, PERK_ML_DSA_SEED_BYTES) != PERK_OK) return PERK_ERR_RANDOM;
    if (sk)
        start_expanded_key(&s, seed, sk);
    else
        expand_seed(&s, seed, NULL);
    return perk_ml_dsa_derive(&s, job->out, sk);
}

int perk_ml_dsa_public_key(perk_signing *job) {
    perk_ml_dsa_signer s;
    perk_ml_dsa_plan(&s, job, PERK_KEYGEN);
    const int result = perk_ml_dsa_take_key(&s, NULL);
    return result == PERK_OK ? perk_ml_dsa_derive(&s, job->out, NULL) : result;
}

#endif
