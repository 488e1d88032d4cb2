/* Signing: commit to every round, hash the message, and respond to the rounds that are chosen. */
#include "../../common/secret/secret.h"
#include "../../common/secret/wipe_stack.h"
#include "meds.h"

#if PERK_WITH_MEDS

/* Absorbs the message into either sponge or both, from one copy of each piece. */
static void read_message(perk_signing *job, uint8_t *piece, perk_sponge *mu,
                         perk_sponge *transcript) {
    perk_signing_rewind_message(job);
    if (mu) perk_sponge_init(mu, PERK_SHAKE256_RATE);
    for (size_t size; (size = perk_signing_read_message(job, piece, PERK_MEDS_PIECE_BYTES)) != 0;) {
        if (mu) perk_sponge_absorb(mu, piece, size);
        if (transcript) perk_sponge_absorb(transcript, piece, size);
    }
    if (mu) perk_sponge_shake(mu);
}

/* Replaces the draw by SHAKE256("MEDS hedge" || name || draw || secret key || mu). Two responses to
 * one commitment give the key away, so it covers every byte that a response depends on. */
static void hedge(perk_meds_state *state, const perk_signing_request *request) {
    static const char label[] = "MEDS hedge";
    const perk_sig *scheme = request->signer->scheme;
    perk_sponge *hash = &state->stream;
    perk_sponge_squeeze(hash, state->mu, sizeof state->mu);
    perk_sponge_init(hash, PERK_SHAKE256_RATE);
    perk_sponge_absorb(hash, (const uint8_t *)label, sizeof label - 1);
    perk_sponge_absorb(hash, (const uint8_t *)scheme->name, sizeof scheme->name);
    perk_sponge_absorb(hash, state->draw, sizeof state->draw);
    perk_sponge_absorb(hash, request->secret_key, request->secret_key_size);
    perk_sponge_absorb(hash, state->mu, sizeof state->mu);
    perk_sponge_shake(hash);
    perk_sponge_squeeze(hash, state->draw, sizeof state->draw);
}

/* Starts the stream of the rounds' first seeds. */
static void start_seeds(const perk_meds_work *work) {
    perk_meds_state *state = work->state;
    perk_sponge_init(&state->lasting, PERK_SHAKE256_RATE);
    perk_sponge_absorb(&state->lasting, state->root, work->set->round_seed_bytes);
    perk_sponge_absorb(&state->lasting, state->salt, sizeof state->salt);
    perk_sponge_shake(&state->lasting);
}

static PERK_NOINLINE void commit(perk_meds_work *work, perk_signing *job) {
    const perk_meds_set *set = work->set;
    perk_meds_state *state = work->state;
    /* NOLINTNEXTLINE(clang-analyzer-*): it takes a null `mu` for a null `state` */
    memcpy(state->digest, job->request->secret_key + PERK_MEDS_SEED_BYTES, PERK_MEDS_SEED_BYTES);
    /* Public: the public key starts with this seed. */
    perk_declassify_bytes(state->digest, PERK_MEDS_SEED_BYTES);
    perk_meds_expand_base_code(work, state->digest);
    perk_meds_stream(&state->stream, state->draw, sizeof state->draw);
    perk_sponge_squeeze(&state->stream, state->root, set->round_seed_bytes);
    perk_sponge_squeeze(&state->stream, state->salt, sizeof state->salt);
    /* Public: the signature holds the salt. */
    perk_declassify_bytes(state->salt, sizeof state->salt);

    start_seeds(work);
    perk_meds_start_transcript(work);
    for (size_t round = 0; round < set->t && !perk_signing_tick(job); round += work->lanes) {
        for (size_t lane = 0; lane < work->lanes; lane++)
            perk_sponge_squeeze(&state->lasting, state->seeds[lane], set->round_seed_bytes);
        (void)perk_meds_commit(work, round); /* only a response can fail */
        perk_progress_advance(&job->progress, (unsigned)work->lanes);
    }
}

/* A response is the pair of the round's last attempt, made again from its seed, times L. */
static void write_response(uint8_t *out, const perk_meds_work *work, size_t round) {
    const size_t m = work->m;
    const perk_meds_matrix lead = {work->a, m, 1}, response = {work->b, m, 1};
    for (size_t i = 0; i <= work->retries[round]; i++) perk_meds_draw_pair(work, 0, round);
    for (size_t i = 0; i < 2; i++) {
        perk_meds_combine_single(perk_meds_row(response, i, 0), 0,
                                 perk_meds_row(perk_meds_pair(work), i, 0), &lead, m, m);
    }
    for (size_t i = 0; i < 2 * m; i++)
        response.at[i] = perk_meds_times(response.at[i], PERK_MEDS_R_SQUARED);
    perk_meds_pack(out, response, 2, m);
}

static PERK_NOINLINE void respond(const perk_meds_work *work, const perk_signing *job) {
    const perk_meds_set *set = work->set;
    perk_meds_state *state = work->state;
    perk_sponge_shake(&state->transcript);
    perk_sponge_squeeze(&state->transcript, state->digest, sizeof state->digest);
    /* Public: the signature holds the digest. */
    perk_declassify_bytes(state->digest, sizeof state->digest);
    perk_meds_choose_rounds(work, state->digest);

    uint8_t *response = job->out, *seed = job->out + perk_meds_seeds_at(set);
    const perk_meds_matrix lead = {work->a, work->m, 1};
    perk_meds_unpack(lead, work->m, work->m, job->request->secret_key + perk_meds_lead_at(set));
    start_seeds(work);
    for (size_t round = 0; round < set->t; round++) {
        perk_sponge_squeeze(&state->lasting, state->seeds[0], set->round_seed_bytes);
        if (work->chosen[round]) {
            write_response(response, work, round);
            response += perk_meds_response_bytes(set);
        } else {
            memcpy(seed, state->seeds[0], set->round_seed_bytes);
            seed += set->round_seed_bytes;
        }
    }
    memcpy(seed, state->digest, sizeof state->digest);
    memcpy(seed + sizeof state->digest, state->salt, sizeof state->salt);
    /* Public: this is the signature. */
    perk_declassify_bytes(job->out, job->signature_size);
}

static PERK_NOINLINE int sign_with_a_sound_key(perk_signing *job) {
    perk_meds_work work;
    perk_meds_plan_job(&work, job, PERK_SIGN);
    perk_meds_state *state = work.state;
    perk_sponge *mu = job->for_known_answer ? NULL : &state->stream;
    if (mu) read_message(job, work.packed, mu, NULL);
    if (perk_signing_draw(job, state->draw, sizeof state->draw) != PERK_OK) return PERK_ERR_RANDOM;
    if (mu) hedge(state, job->request);
    commit(&work, job);

    read_message(job, work.packed, mu, &state->transcript);
    if (job->progress.result != PERK_OK) return job->progress.result;
    if (mu) {
        /* The same rounds under two challenges would give the key away. */
        perk_sponge_squeeze(mu, work.packed, sizeof state->mu);
        if (memcmp(work.packed, state->mu, sizeof state->mu) != 0) return PERK_ERR_READ;
    }
    respond(&work, job);
    return PERK_OK;
}

static int sign(perk_signing *job) {
    const perk_meds_set *set = job->request->signer->scheme->parameters;
    perk_signing_expect(job, set->t);
    return perk_meds_check_key(job, NULL) == PERK_OK ? sign_with_a_sound_key(job) : PERK_ERR_KEY;
}

static int public_key(perk_signing *job) {
    return perk_meds_check_key(job, job->out);
}

void perk_meds_wipe_stack(void);
PERK_DEFINE_STACK_WIPE(perk_meds_wipe_stack, PERK_WIPE_DEPTH(1664, 1664, 3200))

const perk_signing_family perk_meds_signing = {.keygen = perk_meds_keygen,
                                               .public_key = public_key,
                                               .sign = sign,
                                               .wipe_stack = perk_meds_wipe_stack,
                                               .rereads_message = 1};

#endif
