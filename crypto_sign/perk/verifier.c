/* One pass over the rounds, which feeds both hashes and holds one round's opening at a time. */
#include "verifier.h"

#include "../../common/secret/callback.h"
#include "../../common/verify/frame.h"
#include "challenge.h"
#include "field.h"
#include "permutation.h"

/* If the seeds do not all fit, nothing of the instance does. Each round then ends by expanding all
 * of H, which finds the x_stream again. So its room, just before theirs, holds seeds meanwhile. */
static void plan_seeds(perk_verifier *verifier, const perk_scheme *scheme, perk_arena *arena) {
    size_t count = perk_parties(scheme);
    verifier->seeds = perk_arena_take_some(arena, scheme->seed_bytes, &count);
    if (PERK_FAST_PATHS && count < perk_parties(scheme)) {
        verifier->seeds = (perk_lane *)verifier->instance.x_stream;
        count += sizeof(perk_sponge) / scheme->seed_bytes;
    }
    verifier->kept_seeds = (uint16_t)(count - count % PERK_WAYS);
}

void perk_verifier_plan(perk_verifier *verifier, const perk_scheme *scheme, perk_arena *arena,
                        int with_caches) {
    perk_scratch_plan(&verifier->scratch, scheme, arena, PERK_PUBLIC_SORTING_BYTES);
    perk_tree_plan(&verifier->tree, scheme, arena, scheme->depth);
    verifier->h2 = perk_arena_take(arena, sizeof(perk_sponge));
    verifier->public_key = perk_arena_take(arena, perk_public_key_bytes(scheme));
    verifier->hidden = perk_arena_take(arena, scheme->tau);
    verifier->p = perk_take_permutation(arena, scheme);
    verifier->share = perk_take_vector(arena, scheme);
    verifier->kappas = perk_take_kappas(arena, scheme);
    verifier->instance.x_stream = perk_arena_take(arena, sizeof(perk_sponge));
    if (!with_caches) return;

    /* Best gain for each byte first. */
    plan_seeds(verifier, scheme, arena);
    perk_instance_plan_xs(&verifier->instance, scheme, arena);
    perk_instance_plan_rows(&verifier->instance, scheme, arena);
}

const uint8_t *perk_verifier_key_digest(const perk_verifier *verifier) {
    const perk_scratch *scratch = &verifier->scratch;
    uint8_t *digest = (uint8_t *)scratch->vector;
    perk_frame_absorb_key(scratch->sponge, scratch->scheme->name, verifier->public_key,
                          perk_public_key_bytes(scratch->scheme));
    perk_sponge_squeeze(scratch->sponge, digest, perk_digest_bytes(scratch->scheme));
    return digest;
}

/* Where a party's seed is kept, or null. */
static perk_lane *kept_seed(const perk_verifier *verifier, unsigned party) {
    if (party >= verifier->kept_seeds) return NULL;
    return verifier->seeds + party * perk_seed_lanes(verifier->scratch.scheme);
}

/* Downwards, as h1 takes them. */
static void recompute_commitments(perk_verifier *verifier, perk_sponge *h1, unsigned round,
                                  const uint8_t *hidden_commitment) {
    const perk_scratch *scratch = &verifier->scratch;
    const perk_scheme *scheme = scratch->scheme;
    perk_tree_rewind(&verifier->tree);
    for (unsigned party = perk_parties(scheme);
         party-- && !perk_progress_tick(verifier->instance.progress);) {
        if (party == verifier->tree.hidden) {
            perk_sponge_absorb(h1, hidden_commitment, perk_digest_bytes(scheme));
            continue;
        }
        const perk_lane *seed = perk_batch_seed(&verifier->batch, &verifier->tree, scratch, party);
        perk_lane *kept = kept_seed(verifier, party);
        if (kept) perk_seed_copy(scheme, kept, seed);
        const perk_lane *commitment =
            perk_batch_commitment(&verifier->batch, scratch, round, party, seed, verifier->p);
        perk_sponge_absorb_lanes(h1, commitment, perk_digest_lanes(scheme));
    }
}

/* s_i = p_i(s_(i-1)) + v_i. Party 0 comes first, while `p` still holds the opened p_0. */
static void step(perk_verifier *verifier, unsigned party) {
    const perk_scratch *scratch = &verifier->scratch;
    const size_t n = scratch->scheme->n;
    const perk_lane *seed = kept_seed(verifier, party);
    if (!seed) seed = perk_batch_seed(&verifier->batch, &verifier->tree, scratch, party);
    if (party > 0) {
        perk_batch_words(&verifier->batch, scratch, party, seed);
        perk_sample_and_scatter(scratch, verifier->p, verifier->share);
    } else {
        perk_scatter(scratch, verifier->p, verifier->share);
    }
    perk_batch_mask(&verifier->batch, scratch, verifier->share, party, seed);
    perk_vector_add(verifier->share, scratch->vector, n);
}

/* Upwards, as h2 takes them. The hidden party's share comes from the signature. */
static int recompute_shares(perk_verifier *verifier, unsigned round) {
    const perk_scheme *scheme = verifier->scratch.scheme;
    perk_tree_rewind(&verifier->tree);
    for (unsigned party = 0; party < perk_parties(scheme); party++) {
        int result = perk_progress_tick(verifier->instance.progress);
        if (result != PERK_OK) return result;
        if (party == verifier->tree.hidden) {
            result = perk_read_share(&verifier->decoder, round, verifier->share);
            if (result != PERK_OK) return result;
        } else {
            step(verifier, party);
        }
        perk_sponge_absorb_words(verifier->h2, verifier->share, scheme->n);
    }
    return PERK_OK;
}

static int verify_round(perk_verifier *verifier, perk_verify_context *context, unsigned round) {
    const perk_scratch *scratch = &verifier->scratch;
    const unsigned hidden = verifier->hidden[round];
    uint8_t *hidden_commitment = scratch->sorting; /* free until the chain moves */
    verifier->tree.hidden = (uint16_t)hidden;
    perk_batch_begin_round(&verifier->batch);
    const uint16_t *kappa =
        perk_first_challenge(scratch, verifier->kappas, context->head[PERK_H1], round);
    perk_instance_start(&verifier->instance, scratch, verifier->share, kappa);

    int result =
        perk_read_opening(&verifier->decoder, round, hidden_commitment, verifier->tree.known);
    if (result == PERK_OK)
        result = perk_read_permutation(&verifier->decoder, round, hidden, verifier->p);
    if (result != PERK_OK) return result;
    recompute_commitments(verifier, &context->transcript, round, hidden_commitment);
    if (context->progress.result != PERK_OK) return context->progress.result;

    result = recompute_shares(verifier, round);
    if (result != PERK_OK) return result;
    const perk_lane *commitment = perk_round_commitment(&verifier->instance, scratch, round,
                                                        verifier->share, kappa, verifier->p);
    if (context->progress.result != PERK_OK) return context->progress.result;
    perk_sponge_absorb_lanes(&context->transcript, commitment, perk_digest_lanes(scratch->scheme));
    return PERK_OK;
}

int perk_verifier_run(perk_verifier *verifier, perk_verify_context *context, perk_source *signature,
                      perk_tally *tally) {
    const perk_scheme *scheme = context->scheme;
    perk_scratch *scratch = &verifier->scratch;
    perk_sponge *h1 = &context->transcript, *h2 = verifier->h2;
    scratch->salt = context->head[PERK_SALT];
    verifier->decoder =
        (perk_decoder){.scheme = scheme, .source = signature, .buffer = (uint8_t *)scratch->vector};

    /* Step 1: parse */
    verifier->instance.public_key = verifier->public_key;
    verifier->instance.progress = &context->progress;
    perk_instance_expand_rows(&verifier->instance, scratch);
    if (context->progress.result != PERK_OK) return context->progress.result;
    perk_instance_expand_xs(&verifier->instance, scratch);
    perk_second_challenge(scratch->sponge, scheme, verifier->hidden, context->head[PERK_H2]);

    /* Step 2: verification */
    perk_sponge_absorb(h1, verifier->public_key, perk_public_key_bytes(scheme));
    *h2 = *h1;
    perk_sponge_absorb_lanes(h2, context->head[PERK_H1], perk_digest_lanes(scheme));
    for (unsigned round = 0;; round++) {
        context->progress.done = (uint16_t)round;
        int result = perk_progress_tick(&context->progress);
        if (result != PERK_OK) return result;
        if (round == scheme->tau) break;
        result = verify_round(verifier, context, round);
        if (result != PERK_OK) return result;
    }
    const size_t size = perk_digest_bytes(scheme);
    if (!perk_equal(perk_hash_end(h1, PERK_FIRST_CHALLENGE), context->head[PERK_H1], size))
        return PERK_ERR_SIGNATURE;
    perk_spoil_unless(tally, perk_equal(h1->lanes, context->head[PERK_H1], size));
    return perk_check_digest(perk_hash_end(h2, PERK_SECOND_CHALLENGE), context->head[PERK_H2], size,
                             tally);
}
