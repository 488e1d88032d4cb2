/* Three passes over the rounds, with almost nothing kept between them. */
#include "signer.h"

#include "../../common/secret/secret.h"
#include "challenge.h"
#include "field.h"
#include "permutation.h"

void perk_signer_plan(perk_signer *signer, const perk_scheme *scheme, perk_arena *arena,
                      perk_operation operation, int with_caches) {
    perk_parties_plan(&signer->parties, scheme, arena);
    signer->share = perk_take_vector(arena, scheme);
    signer->labels = perk_arena_take(arena, scheme->n);
    signer->h1 = perk_arena_take(arena, sizeof(perk_sponge));
    const size_t before = arena->used;
    signer->kappa_seed = perk_arena_take(arena, scheme->seed_bytes);
    signer->kappas = perk_take_kappas(arena, scheme);
    signer->hidden = perk_arena_take(arena, scheme->tau);
    if (PERK_CALLBACKS && operation == PERK_SIGN_WRITER) {
        signer->pi_inverse = perk_arena_take(arena, scheme->n);
        signer->out = perk_arena_take(arena, perk_output_held_bytes(scheme));
    } else {
        /* With a buffer, only step 1 needs the inverse of pi, and only later steps need the
         * challenges. So it lies over those three, in a room that is made up to n bytes. */
        signer->pi_inverse = (uint8_t *)signer->kappa_seed;
        perk_arena_take(arena, scheme->n - perk_min(scheme->n, arena->used - before));
    }
    if (!with_caches) return;
    perk_stash_plan(signer, arena, operation == PERK_SIGN_WRITER);
    perk_parties_plan_caches(&signer->parties, arena);
}

/* ---- Step 1: commitment ---- */

static void invert_secret(perk_signer *signer, const uint8_t *secret_key) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_key_stream(scratch, secret_key);
    perk_draw_words(scratch);
    perk_sample_secret(scratch, signer->parties.p);
    perk_identity(signer->labels, scratch->scheme->n);
    perk_permute_bytes(scratch, signer->pi_inverse, signer->parties.p, signer->labels);
}

/* h1 takes the parties downwards, so the masks are summed under the inverse of the permutations so
 * far. Those compose in the labels, which at the end turn the sum into v. */
static void commit(perk_signer *signer, unsigned round) {
    perk_party_set *parties = &signer->parties;
    const perk_scratch *scratch = &parties->scratch;
    const perk_scheme *scheme = scratch->scheme;
    uint16_t *v = signer->share;
    uint8_t *p0 = parties->p;

    perk_parties_begin_round(parties, signer->context->master, round);
    memset(v, 0, scheme->n * sizeof *v);
    perk_identity(signer->labels, scheme->n);
    for (unsigned party = perk_parties(scheme); party--;) {
        if (perk_signer_tick(signer)) return;
        const perk_lane *seed = perk_parties_seed(parties, party);
        perk_chain_gather(signer, party, seed);
        if (party == 0) perk_chain_derive_p0(signer, p0);
        const perk_lane *commitment =
            perk_batch_commitment(&parties->batch, scratch, round, party, seed, p0);
        perk_sponge_absorb_lanes(signer->h1, commitment, perk_digest_lanes(scheme));
    }
    perk_stash_p0(signer, p0);
    perk_permute(scratch, signer->labels, v);
    if (perk_stash_has_v(signer)) perk_stash_checkpoint(signer, PERK_V_CHECKPOINT, v);

    const perk_lane *commitment =
        perk_round_commitment(&signer->instance, scratch, round, v, NULL, parties->p);
    if (perk_signer_has_stopped(signer)) return;
    perk_sponge_absorb_lanes(signer->h1, commitment, perk_digest_lanes(scheme));
}

/* ---- Steps 2 and 4: the challenges ---- */

/* h1 is digest 1 of the signature, and h2 is digest 2. */
static const perk_lane *publish(perk_signer *signer, perk_sponge *hash, perk_domain domain) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    const perk_lane *digest = perk_hash_end(hash, domain);
    /* Public: the signature shows both challenges. */
    perk_declassify_bytes(digest, perk_digest_bytes(scheme));
    perk_lanes_store(signer->out + domain * perk_digest_bytes(scheme), digest,
                     perk_digest_lanes(scheme));
    return digest;
}

static void first_challenge(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_lane *h1 = publish(signer, signer->h1, PERK_FIRST_CHALLENGE);
    perk_sponge_absorb_lanes(&signer->context->transcript, h1, perk_digest_lanes(scratch->scheme));
    perk_lanes_copy(signer->kappa_seed, h1, perk_seed_lanes(scratch->scheme));
    if (signer->instance.xs) return;
    signer->instance.x_stream = signer->h1;
    perk_instance_expand_rows(&signer->instance, scratch);
    if (!perk_signer_has_stopped(signer)) perk_instance_expand_xs(&signer->instance, scratch);
}

static void second_challenge(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_lane *h2 = publish(signer, &signer->context->transcript, PERK_SECOND_CHALLENGE);
    perk_second_challenge(scratch->sponge, scratch->scheme, signer->hidden, h2);
}

/* ---- Step 3: first response ---- */

static void resume_round(perk_signer *signer, unsigned round) {
    perk_parties_begin_round(&signer->parties, signer->context->master, round);
    signer->kappa =
        perk_first_challenge(&signer->parties.scratch, signer->kappas, signer->kappa_seed, round);
    signer->stash.labels_are_p0 = 0;
}

/* A step back takes one sort, and a step forward two. The chain's end is pi(start) + v. */
static void walk_back(perk_signer *signer, uint8_t *room, unsigned count) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    uint16_t *spare = signer->parties.scratch.vector;
    perk_chain_unmasked_end(signer);
    perk_stash_recall_checkpoint(signer, PERK_V_CHECKPOINT, spare);
    perk_vector_add(signer->share, spare, scheme->n);
    for (unsigned party = perk_parties(scheme) - 1; !perk_signer_tick(signer); party--) {
        perk_row_keep(room + --count * perk_row_bytes(scheme), signer->share, scheme->n);
        if (count == 0) break;
        perk_chain_back(signer, party);
    }
}

/* h2 takes the shares upwards, so only those that have room to wait are found backwards. */
static void respond(perk_signer *signer, unsigned round) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    uint8_t *waiting = NULL;
    resume_round(signer, round);
    const unsigned backward =
        perk_stash_has_v(signer) ? perk_stash_share_room(signer, &waiting) : 0;
    const unsigned forward = perk_parties(scheme) - backward;
    if (backward) walk_back(signer, waiting, backward);
    if (forward && !perk_signer_has_stopped(signer)) perk_chain_find_p0(signer);
    if (forward && !perk_signer_has_stopped(signer)) perk_chain_start(signer);
    for (unsigned party = 0, k = 1; party < perk_parties(scheme); party++) {
        if (perk_signer_tick(signer)) return;
        uint16_t *share = signer->share;
        if (backward && party >= forward) {
            share = signer->parties.scratch.vector;
            perk_row_recall(share, waiting, scheme->n);
            waiting += perk_row_bytes(scheme);
        } else {
            perk_chain_forward(signer, party);
        }
        perk_sponge_absorb_words(&signer->context->transcript, share, scheme->n);
        if (party + 1 == perk_checkpoint_parties(signer, k))
            perk_stash_checkpoint(signer, k++, share);
    }
}

/* ---- Step 5: second response ---- */

static void open_permutation(perk_signer *signer, unsigned hidden) {
    uint8_t *opened = hidden ? signer->labels : signer->parties.p;
    if (hidden)
        perk_chain_find_p0(signer);
    else /* p_0 would give away the key */
        perk_identity(opened, perk_signer_scheme(signer)->n);
    perk_output_field(signer, PERK_PERMUTATIONS, opened);
}

static void open_share(perk_signer *signer, unsigned hidden) {
    if (perk_signer_has_stopped(signer)) return;
    perk_chain_find_share(signer, hidden);
    perk_output_field(signer, PERK_SHARES, signer->share);
}

static void open_seeds(perk_signer *signer, unsigned hidden) {
    perk_tree *tree = &signer->parties.tree;
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_scheme *scheme = scratch->scheme;
    const unsigned round = signer->parties.round;
    uint8_t *opening = scratch->sorting;

    if (hidden == 0) perk_chain_find_p0(signer); /* which its commitment covers */
    if (perk_signer_has_stopped(signer)) return;
    perk_tree_rewind(tree);
    const perk_lane *seed = perk_tree_seek(tree, scratch, hidden);
    perk_lanes_store(opening, perk_party_commitment(scratch, round, hidden, seed, signer->labels),
                     perk_digest_lanes(scheme));
    perk_lanes_store(opening + perk_digest_bytes(scheme), tree->path,
                     scheme->depth * perk_seed_lanes(scheme));
    const perk_slice slice = perk_round_slice(scheme, PERK_OPENINGS, round);
    perk_output_bytes(signer, slice.at, opening, slice.size);
}

/* One walk over the rounds, for the sections from `first` to `last`. A writer gets permutation and
 * share one round late, so with all three this is stream order. */
static void open_sections(perk_signer *signer, unsigned first, unsigned last) {
    perk_progress *progress = signer->instance.progress;
    for (unsigned round = 0; round < perk_signer_scheme(signer)->tau; round++) {
        if (perk_signer_tick(signer)) return;
        resume_round(signer, round);
        const unsigned hidden = signer->hidden[round];
        if (last == PERK_PERMUTATIONS) open_permutation(signer, hidden);
        if (first <= PERK_SHARES && PERK_SHARES <= last) open_share(signer, hidden);
        if (first == PERK_OPENINGS) open_seeds(signer, hidden);
        perk_progress_advance(progress, last - first + 1);
    }
    if (!perk_signer_writer(signer)) return;
    perk_output_flush(signer, PERK_PERMUTATIONS);
    perk_output_flush(signer, PERK_SHARES);
}

/* ---- The passes ---- */

static void commit_all(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_instance *instance = &signer->instance;
    perk_instance_expand_rows(instance, scratch);
    if (perk_signer_has_stopped(signer)) return;
    if (instance->xs) perk_instance_expand_xs(instance, scratch);
    *signer->h1 = signer->context->transcript;
    for (unsigned round = 0; round < scratch->scheme->tau && !perk_signer_tick(signer); round++) {
        commit(signer, round);
        perk_progress_advance(instance->progress, PERK_PASS_WORK);
    }
    instance->kept_rows = 0; /* their room is needed now */
    signer->parties.recalling = 1;
}

static void respond_all(perk_signer *signer) {
    perk_progress *progress = signer->instance.progress;
    for (unsigned round = 0; round < perk_signer_scheme(signer)->tau && !perk_signer_tick(signer);
         round++) {
        respond(signer, round);
        perk_progress_advance(progress, PERK_PASS_WORK);
    }
}

static void open_all(perk_signer *signer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    const perk_writer *writer = perk_signer_writer(signer);
    perk_lanes_store(signer->out, signer->context->salt, perk_digest_lanes(scheme));
    if (writer)
        perk_output_bytes(signer, 0, signer->out, perk_section_at(scheme, PERK_OPENINGS));
    else
        perk_stash_make_way(signer);
    const unsigned at_once = writer && !writer->in_stream_order ? 1 : PERK_SECTIONS;
    for (unsigned first = 0; first < PERK_SECTIONS; first += at_once)
        open_sections(signer, first, first + at_once - 1);
}

PERK_NOINLINE void perk_signer_run(perk_signer *signer, uint8_t *signature, perk_writer *writer,
                                   const uint8_t *secret_key) {
    signer->writer = writer;
    signer->parties.scratch.salt = signer->context->salt;
    signer->instance.public_key = secret_key + perk_signer_scheme(signer)->seed_bytes;
    if (!perk_signer_writer(signer)) {
        signer->out = signature;
        perk_stash_use_buffer(signer);
    }

    invert_secret(signer, secret_key);
    commit_all(signer);
    if (perk_signer_has_stopped(signer)) return;
    first_challenge(signer);
    respond_all(signer);
    if (perk_signer_has_stopped(signer)) return;
    second_challenge(signer);
    open_all(signer);
}
