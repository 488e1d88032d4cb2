/* Verifying, in the order of the stream: key, signature, message. All data is public. */
#include "meds.h"

#if PERK_WITH_MEDS

/* The work lies in the rounds, so progress counts those. Returns the first error so far. */
static int report(perk_sig_input *in, size_t done) {
    const perk_sig_request *request = in->request;
    const perk_meds_set *set = request->scheme->parameters;
    if (in->result == PERK_OK && request->progress &&
        request->progress(request->progress_user, (uint32_t)done, set->t) != 0)
        in->result = PERK_ERR_CANCELLED;
    return in->result;
}

/* Leaves G1 in the public code, and the public seed in `root`. */
static PERK_NOINLINE int read_key(perk_sig_input *in, const perk_meds_work *work) {
    const perk_sig *scheme = in->request->scheme;
    const size_t m = work->m;
    const int hashes = perk_sig_needs_key_digest(in);
    perk_meds_state *state = work->state;
    perk_sponge *hash = &state->stream;
    const perk_meds_matrix rest = perk_meds_start_code(work, &work->public_code, 1);

    perk_sig_read_key(in, state->root, PERK_MEDS_SEED_BYTES);
    perk_sponge_init(hash, PERK_SHAKE256_RATE);
    perk_sponge_absorb(hash, (const uint8_t *)scheme->name, sizeof scheme->name);
    perk_sponge_absorb(hash, state->root, PERK_MEDS_SEED_BYTES);
    for (size_t i = PERK_MEDS_FIXED_CODEWORDS; i < m && report(in, 0) == PERK_OK; i += 2) {
        const size_t count = perk_min(m - i, 2), size = perk_meds_codeword_bytes(m, count);
        perk_sig_read_key(in, work->packed, size);
        if (perk_meds_unpack(perk_meds_block(rest, i, 0), count, m * m, work->packed))
            return PERK_ERR_KEY;
        if (hashes) perk_sponge_absorb(hash, work->packed, size);
    }
    perk_sponge_shake(hash);
    perk_sponge_squeeze(hash, work->packed, scheme->key_digest_bytes);
    return perk_sig_check_key(in, work->packed);
}

static uint32_t unpack_response(const perk_meds_work *work, size_t lane, const uint8_t *response) {
    return perk_meds_unpack(perk_meds_lane(perk_meds_pair(work), lane), 2, work->m, response);
}

/* A chosen round moves G1 by its response. An opened one is run as the signer ran it. */
static PERK_NOINLINE int run_rounds(perk_sig_input *in, perk_meds_work *work) {
    const perk_meds_set *set = work->set;
    const uint8_t *response = work->copy, *seed = work->copy + perk_meds_seeds_at(set);
    int result = PERK_OK;
    perk_meds_start_transcript(work);
    for (size_t round = 0; result == PERK_OK && round < set->t; round += work->lanes) {
        work->public_lanes = 0;
        for (size_t lane = 0; lane < work->lanes; lane++) {
            if (work->chosen[round + lane]) {
                work->public_lanes |= 1u << lane;
                unpack_response(work, lane, response);
                response += perk_meds_response_bytes(set);
            } else {
                memcpy(work->state->seeds[lane], seed, set->round_seed_bytes);
                seed += set->round_seed_bytes;
            }
        }
        result = report(in, round);
        if (result == PERK_OK) result = perk_meds_commit(work, round);
    }
    return result;
}

static void plan(perk_meds_work *work, const perk_sig_request *request, void *aligned) {
    (void)aligned; /* the plan aligns it in the same way */
    perk_meds_plan(work, request->scheme->parameters, PERK_VERIFY, request->workspace,
                   request->workspace_size);
}

int perk_meds_read_key(perk_sig_input *in, void *workspace) {
    perk_meds_work work;
    plan(&work, in->request, workspace);
    return read_key(in, &work);
}

int perk_meds_verify(perk_sig_input *in, void *workspace) {
    const perk_sig_request *request = in->request;
    const perk_meds_set *set = request->scheme->parameters;
    perk_meds_work work;
    perk_sig_take_progress(in);
    plan(&work, request, workspace);
    int result = read_key(in, &work);
    if (result == PERK_OK)
        result = perk_sig_read_signature(in, work.copy, request->scheme->signature_bytes);
    if (result != PERK_OK) return result;
    for (size_t at = 0; at < perk_meds_seeds_at(set); at += perk_meds_response_bytes(set)) {
        if (unpack_response(&work, 0, work.copy + at)) return PERK_ERR_SIGNATURE;
    }

    perk_meds_state *state = work.state;
    const uint8_t *digest = work.copy + perk_meds_digest_at(set);
    memcpy(state->salt, digest + PERK_MEDS_SEED_BYTES, sizeof state->salt);
    perk_meds_choose_rounds(&work, digest);
    perk_meds_expand_base_code(&work, state->root);
    perk_meds_sum_pairs(&work.public_code, work.m * work.n, work.m);
    result = run_rounds(in, &work);
    if (result != PERK_OK) return result;

    for (size_t size; report(in, set->t) == PERK_OK &&
                      (size = perk_sig_read_message(in, work.packed, PERK_MEDS_PIECE_BYTES)) != 0;)
        perk_sponge_absorb(&state->transcript, work.packed, size);
    perk_make_unequal(state->digest, digest, sizeof state->digest);
    perk_sponge_shake(&state->transcript);
    perk_sponge_squeeze(&state->transcript, state->digest, sizeof state->digest);
    return perk_check_digest(state->digest, digest, sizeof state->digest, &in->tally);
}

#endif
