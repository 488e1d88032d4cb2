/* ML-DSA.Verify_internal (FIPS 204, algorithm 8), in an order that reads each byte once.
 *
 * Only the k rows of w = A z - c t1 2^d are kept, in the NTT domain. t1 passes by rows and z by
 * columns, and each entry of A is used as it is sampled. One sponge serves throughout. */
#include "verify.h"

#include "encoding.h"
#include "sampling.h"

#if PERK_WITH_ML_DSA

typedef perk_ml_dsa_workspace state;

static PERK_NOINLINE void transform(perk_ml_dsa_poly poly) {
    poly[0] += ML_DSA_NTT_LIFT;
    perk_ml_dsa_ntt(poly, perk_ml_dsa_zetas);
}

static void transform_back(perk_ml_dsa_poly poly, const perk_ml_dsa_row *row) {
    perk_ml_dsa_widen(poly, row);
    perk_ml_dsa_inverse_ntt(poly, perk_ml_dsa_zetas);
    if (poly[0] < 0) poly[0] += ML_DSA_R; /* it is unsigned, so 2^32 more than it seems */
}

/* Reduces what transform() gives to [0, q), so that every field is a candidate that is taken. */
static void store_reduced(perk_ml_dsa_row *row, const int32_t *poly) {
    uint8_t *field = (uint8_t *)row;
    for (size_t i = 0; i < ML_DSA_N; i++, field += ML_DSA_FIELD_BYTES) {
        const int32_t below_2q = poly[i] - (poly[i] >> 23) * ML_DSA_Q;
        perk_ml_dsa_set_field(field, below_2q < ML_DSA_Q ? below_2q : below_2q - ML_DSA_Q);
    }
}

/* NTT(c) 2^d. */
static PERK_NOINLINE void make_challenge(state *s, const perk_sig *scheme, perk_ml_dsa_row *row) {
    const perk_ml_dsa_set *const set = scheme->parameters;
    perk_ml_dsa_start_hash(&s->sponge, s->c_tilde, scheme->head_bytes);
    perk_ml_dsa_sample_in_ball(s->poly, &s->sponge, set->tau);
    transform(s->poly);
    store_reduced(row, s->poly);
}

/* Reads the key, and leaves rho, tr in mu's place, and w = -c t1 2^d / R. NTT(c) 2^d has no place
 * of its own: it comes in w's first row, and each row copies it to the next before it is
 * multiplied by its row of t1. `poly` holds that row, first packed and then transformed. */
static void multiply_by_key(state *s, perk_sig_input *in, const perk_ml_dsa_set *set) {
    uint8_t *const bytes = (uint8_t *)s->poly;
    perk_sig_read_key(in, bytes, sizeof s->kept.early.rho);
    perk_ml_dsa_start_hash(&s->sponge, bytes, sizeof s->kept.early.rho);
    perk_lanes_copy(s->kept.early.rho, s->sponge.lanes, ML_DSA_RHO_LANES);
    for (perk_ml_dsa_row *row = s->w, *end = row + set->k; row != end; row++) {
        if (row + 1 != end)
            perk_lanes_copy(row[1].lanes, row->lanes, sizeof *row / PERK_LANE_BYTES);
        perk_sig_read_key(in, bytes, ML_DSA_PACKED_BYTES(ML_DSA_T1_BITS));
        perk_sponge_absorb(&s->sponge, bytes, ML_DSA_PACKED_BYTES(ML_DSA_T1_BITS));
        perk_ml_dsa_unpack_minus_t1(s->poly);
        s->poly[0] -= ML_DSA_R; /* as row + row (x - R) / R = row x / R */
        transform(s->poly);
        perk_ml_dsa_multiply_add((uint8_t *)row, s->poly, (uint8_t *)row, ML_DSA_N);
    }
    perk_ml_dsa_finish_hash(&s->sponge, s->kept.early.mu, ML_DSA_TR_BYTES);
}

/* The key's digest is of tr, which costs one permutation more, and not of the key's bytes. */
int perk_ml_dsa_read_key(perk_sig_input *in, void *workspace) {
    state *const s = workspace;
    const perk_sig *scheme = in->request->scheme;
    multiply_by_key(s, in, scheme->parameters);
    if (perk_sig_needs_key_digest(in)) {
        perk_ml_dsa_start_hash(&s->sponge, scheme->name, sizeof scheme->name);
        perk_sponge_absorb(&s->sponge, s->kept.early.mu, ML_DSA_TR_BYTES);
        perk_ml_dsa_finish_hash(&s->sponge, s->poly, scheme->key_digest_bytes);
    }
    return perk_sig_check_key(in, (uint8_t *)s->poly);
}

/* Replaces tr by mu = H(tr || M'). */
static void hash_message(state *s, perk_sig_input *in) {
    uint8_t *const bytes = (uint8_t *)s->poly;
    perk_ml_dsa_start_hash(&s->sponge, s->kept.early.mu, ML_DSA_TR_BYTES);
    for (size_t size; (size = perk_sig_read_message(in, bytes, sizeof s->poly)) != 0;)
        perk_sponge_absorb(&s->sponge, bytes, size);
    perk_ml_dsa_finish_hash(&s->sponge, s->kept.early.mu, PERK_ML_DSA_MU_BYTES);
}

/* Reads z and adds A z / R to w, unless z is too large. */
static int read_z(state *s, perk_sig_input *in, const perk_ml_dsa_set *set) {
    for (unsigned column = 0; column < set->l; column++) {
        perk_sig_read_signature(in, (uint8_t *)s->poly, ML_DSA_PACKED_BYTES(set->z_bits));
        if (!perk_ml_dsa_unpack_z(s->poly, set)) return 0;
        perk_spoil_unless(&in->tally, perk_ml_dsa_z_is_short(s->poly, set));
        transform(s->poly);
        perk_ml_dsa_multiply_column(s->w, s->poly, &s->sponge, s->kept.early.rho, 0, set->k,
                                    column);
    }
    return 1;
}

/* Reads the hints and hashes w1, unless they are malformed. */
static int hash_w1(state *s, perk_sig_input *in, const perk_ml_dsa_set *set) {
    uint8_t *const hints = s->kept.hints;
    perk_sig_read_signature(in, hints, (size_t)set->omega + set->k);
    if (!perk_ml_dsa_hints_are_valid(hints, set)) return 0;
    for (size_t row = 0, first = 0; row < set->k; row++) {
        transform_back(s->poly, &s->w[row]);
        const size_t end = hints[set->omega + row];
        perk_ml_dsa_encode_w1(s->poly, hints + first, end - first, set);
        perk_sponge_absorb(&s->sponge, (uint8_t *)s->poly, ML_DSA_PACKED_BYTES(set->w1_bits));
        first = end;
    }
    return 1;
}

int perk_ml_dsa_verify(perk_sig_input *in, void *workspace) {
    state *const s = workspace;
    const perk_ml_dsa_set *const set = in->request->scheme->parameters;
    const size_t c_tilde_bytes = in->request->scheme->head_bytes;

    perk_sig_read_signature(in, s->c_tilde, c_tilde_bytes);

    /* Twice: anyone can sign for a c that a glitch has made zero, or cut off from c_tilde. */
    make_challenge(s, in->request->scheme, &s->w[0]);
    make_challenge(s, in->request->scheme, &s->w[1]);
    perk_spoil_unless(&in->tally, perk_equal(&s->w[0], &s->w[1], sizeof *s->w));

    if (perk_ml_dsa_read_key(in, s) != PERK_OK) return PERK_ERR_KEY;
    const uint8_t *const external_mu = in->request->mu;
    if (!external_mu) hash_message(s, in);
    if (!read_z(s, in, set)) return PERK_ERR_SIGNATURE;

    perk_ml_dsa_start_hash(&s->sponge, external_mu ? external_mu : s->kept.early.mu,
                           PERK_ML_DSA_MU_BYTES);
    if (!hash_w1(s, in, set)) return PERK_ERR_SIGNATURE;
    perk_make_unequal(s->poly, s->c_tilde, c_tilde_bytes);
    perk_ml_dsa_finish_hash(&s->sponge, s->poly, c_tilde_bytes);
    return perk_check_digest(s->poly, s->c_tilde, c_tilde_bytes, &in->tally);
}

#endif
