/* Key generation: one Move of the base code G0, whose result is the public code G1. */
#include "../../common/secret/secret.h"
#include "meds.h"

#if PERK_WITH_MEDS

enum { SEED_BYTES = PERK_MEDS_SEED_BYTES };

/* Packs the square matrix times `factor` / 2^16. */
static void pack_scaled(uint8_t *out, const perk_meds_work *work, perk_meds_matrix matrix,
                        size_t size, int16_t factor) {
    const perk_meds_matrix scaled = perk_meds_square(work, work->spare);
    for (size_t i = 0; i < size; i++) {
        for (size_t j = 0; j < size; j++)
            *perk_meds_entry(scaled, i, j) =
                perk_meds_times(*perk_meds_entry(matrix, i, j), factor);
    }
    perk_meds_pack(out, scaled, size, size);
}

/* Sets the pair to two rows of an invertible T, and moves the chain of seeds in `root` on. */
static void draw_pair(const perk_meds_work *work) {
    const size_t m = work->m;
    const perk_meds_matrix t = perk_meds_operand(work, m);
    perk_meds_state *state = work->state;
    perk_meds_stream(&state->stream, state->root, SEED_BYTES);
    perk_sponge_squeeze(&state->stream, state->seeds[0], SEED_BYTES);
    perk_sponge_squeeze(&state->stream, state->root, SEED_BYTES);
    perk_meds_stream(&state->stream, state->seeds[0], SEED_BYTES);
    do {
        perk_meds_sample(t, m, m, &state->stream);
        for (size_t i = 0; i < 2; i++) {
            for (size_t j = 0; j < m; j++)
                *perk_meds_entry(perk_meds_pair(work), i, j) = *perk_meds_entry(t, i, j);
        }
        perk_meds_test_rank(work, m);
    } while (perk_meds_take_failures(work));
}

/* The key holds A / s and its B s, for the s that makes the last nonzero entry of A -1. */
static int16_t scale_of_a(const perk_meds_work *work) {
    uint32_t last = 0;
    for (size_t j = 0; j < work->m; j++) {
        const uint32_t entry = (uint16_t)*perk_meds_entry(perk_meds_a(work), work->m - 1, j);
        last = entry | (last & perk_opaque(0 - ((entry - 1) >> 31)));
    }
    return (int16_t)(0 - last);
}

/* Packs the moved code, which follows the seed in a public key. */
static void write_public_key(const perk_meds_work *work, uint8_t *public_key, const uint8_t *seed) {
    perk_meds_map map;
    uint8_t *out = (uint8_t *)memcpy(public_key, seed, SEED_BYTES) + SEED_BYTES;
    perk_meds_take_map(&map, work, 0, 0);
    for (size_t first = PERK_MEDS_FIXED_CODEWORDS; first < work->m; first += PERK_MEDS_LANES) {
        const size_t count = perk_meds_map_codewords(work, &map, first);
        perk_meds_pack_codewords(out, work, 0, count);
        out += perk_meds_codeword_bytes(work->m, count);
    }
    /* Public: this is the public key. */
    perk_declassify_bytes(public_key, (size_t)(out - public_key));
}

/* The secret key from `delta`, with which it starts, and the public key unless that is null. */
static PERK_NOINLINE void derive(perk_meds_work *work, uint8_t *public_key, uint8_t *secret_key) {
    const size_t m = work->m, n = work->n;
    perk_meds_state *state = work->state;
    uint8_t *public_seed = secret_key + SEED_BYTES, *a_inverse = public_seed + SEED_BYTES;
    uint8_t *b_inverse = a_inverse + PERK_MEDS_PACKED_BYTES(m * m);
    perk_meds_stream(&state->stream, secret_key, SEED_BYTES);
    perk_sponge_squeeze(&state->stream, public_seed, SEED_BYTES);
    perk_sponge_squeeze(&state->stream, state->root, SEED_BYTES);
    /* Public: the public key starts with this seed. */
    perk_declassify_bytes(public_seed, SEED_BYTES);
    perk_meds_expand_base_code(work, public_seed);

    int16_t scale;
    memset(state->singular, 0, sizeof state->singular);
    do {
        draw_pair(work);
        perk_meds_find_isometry(work);
        scale = scale_of_a(work);
        pack_scaled(b_inverse, work, perk_meds_operand(work, n), n,
                    perk_meds_times(perk_meds_inverse(scale), PERK_MEDS_R_SQUARED));
        perk_meds_find_lead(work);
        pack_scaled(secret_key + perk_meds_lead_at(work->set), work, perk_meds_operand(work, m), m,
                    1);
        perk_meds_invert(work, m);
    } while (perk_meds_take_failures(work));

    if (public_key) write_public_key(work, public_key, public_seed);

    /* This copy is the transpose of A. */
    memcpy(perk_meds_operand(work, m).at, work->a, m * n * sizeof *work->a);
    perk_meds_invert(work, m);
    pack_scaled(a_inverse, work, perk_meds_transposed(perk_meds_square(work, work->right)), m,
                scale);
}

int perk_meds_keygen(perk_signing *job) {
    perk_meds_work work;
    perk_meds_plan_job(&work, job, PERK_KEYGEN);
    if (perk_signing_draw(job, job->secret_out, SEED_BYTES) == PERK_OK)
        derive(&work, job->out, job->secret_out);
    return PERK_OK;
}

PERK_NOINLINE int perk_meds_check_key(perk_signing *job, uint8_t *public_key) {
    const uint8_t *secret_key = job->request->secret_key;
    perk_meds_work work;
    perk_meds_plan_job(&work, job, PERK_KEYGEN);
    derive(&work, public_key, memcpy(work.copy, secret_key, SEED_BYTES));
    const uint32_t differ = perk_differ(work.copy, secret_key, work.set->secret_key_bytes);
    /* Public: whether the key is whole is the caller's result. */
    return perk_declassify(differ) ? PERK_ERR_KEY : PERK_OK;
}

#endif
