/* Signing. Secrets are touched only in the steps that are not inlined, and the stack is wiped after
 * each of them, so that no callback finds one. */
#include "../../common/base/move.h"
#include "../../common/base/overlap.h"
#include "../../common/secret/secret.h"
#include "meds.h"

#if PERK_WITH_MEDS

enum { SEED_BYTES = PERK_MEDS_SEED_BYTES };

typedef struct {
    const perk_sig *scheme;
    uint8_t *signature;
    size_t signature_size;
    const perk_reader *message;
    perk_span message_memory; /* what must outlast writes to the workspace */
    const uint8_t *secret_key;
    size_t secret_key_size;
    perk_random_fn random; /* if it hedges, */
    void *user;
    const uint8_t *draw; /* and if not */
    void *workspace;
    size_t workspace_size;
} signing;

static uint32_t unpack_lead(const perk_meds_work *work, const uint8_t *secret_key) {
    const perk_meds_matrix lead = {work->a, work->m, 1};
    return perk_meds_unpack(lead, work->m, work->m, secret_key + perk_meds_lead_at(work->set));
}

/* The hedge covers delta alone. Under another public seed it would give the same rounds another
 * challenge, so the seed must be delta's. Leaves it in `digest`. */
static PERK_NOINLINE int check_key(const perk_meds_work *work, const uint8_t *secret_key) {
    perk_meds_state *state = work->state;
    perk_meds_stream(&state->stream, secret_key, SEED_BYTES);
    perk_sponge_squeeze(&state->stream, state->digest, SEED_BYTES);
    /* Public: the public key starts with this seed. */
    perk_declassify_bytes(state->digest, SEED_BYTES);
    const uint32_t malformed = unpack_lead(work, secret_key) |
                               perk_meds_differ(state->digest, secret_key + SEED_BYTES, SEED_BYTES);
    /* Public: whether the key is well formed is the caller's result. */
    return perk_declassify(malformed) ? PERK_ERR_KEY : PERK_OK;
}

/* Absorbs the message into either sponge or both, from one copy of each piece. */
static int read_message(const perk_meds_work *work, const perk_reader *message, perk_sponge *hedge,
                        perk_sponge *transcript) {
    if (hedge) perk_sponge_init(hedge, PERK_SHAKE256_RATE);
    for (size_t offset = 0;;) {
        const ptrdiff_t got =
            message->read(message->user, offset, work->packed, PERK_MEDS_PIECE_BYTES);
        if (got == 0) break;
        if (got < 0 || got > PERK_MEDS_PIECE_BYTES) return PERK_ERR_READ;
        if (hedge) perk_sponge_absorb(hedge, work->packed, (size_t)got);
        if (transcript) perk_sponge_absorb(transcript, work->packed, (size_t)got);
        offset += (size_t)got;
    }
    if (hedge) perk_sponge_shake(hedge);
    return PERK_OK;
}

/* Replaces the draw by SHAKE256("MEDS hedge" || name || draw || delta || mu). */
static PERK_NOINLINE void hedge(perk_meds_state *state, const signing *job) {
    static const char label[] = "MEDS hedge";
    perk_sponge *hash = &state->stream;
    perk_sponge_squeeze(hash, state->mu, sizeof state->mu);
    perk_sponge_init(hash, PERK_SHAKE256_RATE);
    perk_sponge_absorb(hash, (const uint8_t *)label, sizeof label - 1);
    perk_sponge_absorb(hash, (const uint8_t *)job->scheme->name, sizeof job->scheme->name);
    perk_sponge_absorb(hash, state->draw, sizeof state->draw);
    perk_sponge_absorb(hash, job->secret_key, SEED_BYTES);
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

static PERK_NOINLINE void commit(perk_meds_work *work) {
    const perk_meds_set *set = work->set;
    perk_meds_state *state = work->state;
    perk_meds_expand_base_code(work, state->digest);
    perk_meds_stream(&state->stream, state->draw, sizeof state->draw);
    perk_sponge_squeeze(&state->stream, state->root, set->round_seed_bytes);
    perk_sponge_squeeze(&state->stream, state->salt, sizeof state->salt);
    /* Public: the signature holds the salt. */
    perk_declassify_bytes(state->salt, sizeof state->salt);

    start_seeds(work);
    perk_meds_start_transcript(work);
    for (size_t round = 0; round < set->t; round += work->lanes) {
        for (size_t lane = 0; lane < work->lanes; lane++)
            perk_sponge_squeeze(&state->lasting, state->seeds[lane], set->round_seed_bytes);
        (void)perk_meds_commit(work, round); /* only a response can fail */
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

static PERK_NOINLINE void respond(const perk_meds_work *work, const signing *job) {
    const perk_meds_set *set = work->set;
    perk_meds_state *state = work->state;
    perk_sponge_shake(&state->transcript);
    perk_sponge_squeeze(&state->transcript, state->digest, sizeof state->digest);
    /* Public: the signature holds the digest. */
    perk_declassify_bytes(state->digest, sizeof state->digest);
    perk_meds_choose_rounds(work, state->digest);

    uint8_t *response = job->signature, *seed = job->signature + perk_meds_seeds_at(set);
    unpack_lead(work, job->secret_key);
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
    perk_declassify_bytes(job->signature, job->signature_size);
}

static int run(perk_meds_work *work, const signing *job) {
    perk_meds_state *state = work->state;
    perk_sponge *mu = job->draw ? NULL : &state->stream;
    if (job->draw) perk_move(state->draw, job->draw, sizeof state->draw);
    int result = check_key(work, job->secret_key);
    perk_meds_wipe_stack();
    if (result != PERK_OK) return result;
    if (mu) {
        result = read_message(work, job->message, mu, NULL);
        if (result != PERK_OK) return result;
        if (job->random(job->user, state->draw, sizeof state->draw) != 0) return PERK_ERR_RANDOM;
        hedge(state, job);
    }
    commit(work);
    perk_meds_wipe_stack();

    result = read_message(work, job->message, mu, &state->transcript);
    if (result != PERK_OK) return result;
    if (mu) {
        /* The same rounds under two challenges would give the key away. */
        perk_sponge_squeeze(mu, work->packed, sizeof state->mu);
        if (memcmp(work->packed, state->mu, sizeof state->mu) != 0) return PERK_ERR_READ;
    }
    respond(work, job);
    return PERK_OK;
}

static PERK_NOINLINE int has_overlap(const signing *job) {
    const perk_span spans[] = {{job->signature, job->signature_size},
                               {job->workspace, job->workspace_size},
                               {job->secret_key, job->secret_key_size}};
    return PERK_ANY_OVERLAP(spans, 2) ||
           perk_overlap(job->workspace, job->workspace_size, job->message_memory.at,
                        job->message_memory.size);
}

static int sign(const signing *job) {
    const perk_meds_set *set = perk_meds_set_of(job->scheme);
    if (has_overlap(job)) return PERK_ERR_ARGUMENT;

    perk_meds_work work;
    int result = PERK_ERR_ARGUMENT;
    if (set && job->signature && job->signature_size == job->scheme->signature_bytes &&
        job->message && job->message->read && job->secret_key && (job->random || job->draw) &&
        job->workspace)
        result = job->secret_key_size == set->secret_key_bytes ? PERK_OK : PERK_ERR_KEY;
    if (result == PERK_OK)
        result = perk_meds_plan(&work, set, PERK_MEDS_SIGN, job->workspace, job->workspace_size);
    if (result == PERK_OK) {
        result = run(&work, job);
        perk_wipe(work.memory, work.used);
        perk_meds_wipe_stack();
    }
    if (result != PERK_OK) perk_wipe(job->signature, job->signature_size);
    return result;
}

static ptrdiff_t read_span(void *user, size_t offset, uint8_t *out, size_t size) {
    const perk_span *span = user;
    size = perk_min(size, span->size - offset);
    if (size) memcpy(out, (const uint8_t *)span->at + offset, size);
    return (ptrdiff_t)size;
}

static int sign_memory(signing *job) {
    const perk_reader reader = {read_span, &job->message_memory};
    job->message = job->message_memory.at || !job->message_memory.size ? &reader : NULL;
    const int result = sign(job);
    job->message = NULL;
    return result;
}

int perk_meds_sign(const perk_sig *scheme, uint8_t *signature, size_t signature_size,
                   const uint8_t *message, size_t message_size, const uint8_t *secret_key,
                   size_t secret_key_size, perk_random_fn random, void *user, void *workspace,
                   size_t workspace_size) {
    signing job = {scheme,     signature,       signature_size, NULL, {message, message_size},
                   secret_key, secret_key_size, random,         user, NULL,
                   workspace,  workspace_size};
    return sign_memory(&job);
}

int perk_meds_sign_reader(const perk_sig *scheme, uint8_t *signature, size_t signature_size,
                          const perk_reader *message, const uint8_t *secret_key,
                          size_t secret_key_size, perk_random_fn random, void *user,
                          void *workspace, size_t workspace_size) {
    const signing job = {
        scheme,     signature,       signature_size, message, {message, sizeof *message},
        secret_key, secret_key_size, random,         user,    NULL,
        workspace,  workspace_size};
    return sign(&job);
}

int perk_meds_sign_unhedged(const perk_sig *scheme, uint8_t *signature, size_t signature_size,
                            const uint8_t *message, size_t message_size, const uint8_t *secret_key,
                            size_t secret_key_size, const uint8_t *draw, size_t draw_size,
                            void *workspace, size_t workspace_size) {
    if (draw_size != PERK_MEDS_DRAW_BYTES) draw = NULL;
    signing job = {scheme,     signature,       signature_size, NULL, {message, message_size},
                   secret_key, secret_key_size, NULL,           NULL, draw,
                   workspace,  workspace_size};
    return sign_memory(&job);
}

#endif
