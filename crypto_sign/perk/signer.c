/* Three passes over the rounds, with almost nothing kept between them. Until its own bytes are
 * due, the signature holds H, every round's p_0 under a mask, and a checkpoint of every chain. */
#include "signer.h"

#include "../../common/secret.h"
#include "challenge.h"
#include "codec.h"
#include "field.h"
#include "permutation.h"

static const perk_scheme *scheme_of(const perk_signer *signer) {
    return signer->parties.scratch.scheme;
}

static size_t checkpoint_bytes(const perk_scheme *scheme) {
    return perk_bits_to_bytes(perk_section_bits(scheme, PERK_SHARES, scheme->tau));
}

void perk_signer_plan(perk_signer *signer, const perk_scheme *scheme, perk_arena *arena,
                      int with_caches) {
    perk_parties_plan(&signer->parties, scheme, arena);
    signer->share = perk_take_vector(arena, scheme);
    signer->labels = perk_arena_take(arena, scheme->n);
    signer->h1 = perk_arena_take(arena, sizeof(perk_sponge));
    const size_t before = arena->used;
    signer->kappa_seed = perk_arena_take(arena, scheme->seed_bytes);
    signer->kappas = perk_take_kappas(arena, scheme);
    signer->hidden = perk_arena_take(arena, scheme->tau);
    signer->pi_inverse = (uint8_t *)signer->kappa_seed;
    perk_arena_take(arena, scheme->n - perk_min(scheme->n, arena->used - before));
    if (!with_caches) return;

    perk_instance_plan_xs(&signer->instance, scheme, arena);
    /* Beyond this many, a checkpoint gains less for each byte than a seed does. */
    signer->spare_checkpoints = scheme->depth > 5 ? 5 : 1;
    signer->checkpoints =
        perk_arena_take_some(arena, checkpoint_bytes(scheme), &signer->spare_checkpoints);
    perk_parties_plan_caches(&signer->parties, arena);
}

/* ---- What waits in the signature ---- */

static size_t all_p0_bytes(const perk_scheme *scheme) {
    return (size_t)scheme->tau * scheme->n;
}

/* After step 1 the p_0 lie at the end of the openings, each beyond its own round's start and so
 * beyond the end of every round before. */
static uint8_t *parked_p0(const perk_signer *signer, unsigned round) {
    const perk_scheme *scheme = scheme_of(signer);
    return signer->signature + perk_section_at(scheme, PERK_SHARES) - all_p0_bytes(scheme) +
           (size_t)round * scheme->n;
}

/* Masks or unmasks a round's p_0, which with the other permutations would give away the key. */
static void mask_p0(const perk_signer *signer, uint8_t *out, const uint8_t *in, unsigned round) {
    const perk_scratch *scratch = &signer->parties.scratch;
    uint8_t *mask = (uint8_t *)scratch->vector;
    perk_prg_start(scratch->sponge, scratch->scheme, scratch->salt, signer->context->master);
    perk_sponge_absorb_byte(scratch->sponge, round);
    perk_prg_end(scratch->sponge, PERK_HIDING_STREAM);
    perk_sponge_squeeze(scratch->sponge, mask, scratch->scheme->n);
    for (size_t j = 0; j < scratch->scheme->n; j++) out[j] = in[j] ^ mask[j];
}

/* Checkpoint k, from 1 up, is the share after this many parties; checkpoint 0 is the chain's
 * start. Chains run both ways, so the last is half a spacing from the end. */
static unsigned checkpoint_parties(const perk_signer *signer, size_t k) {
    return (unsigned)(2 * k * perk_parties(scheme_of(signer)) /
                      (2 * signer->spare_checkpoints + 3));
}

/* Shares need no mask: a verifier computes every one. */
static uint8_t *checkpoint_section(const perk_signer *signer, size_t k) {
    const perk_scheme *scheme = scheme_of(signer);
    if (k == 1) return signer->signature + perk_section_at(scheme, PERK_SHARES);
    return signer->checkpoints + (k - 2) * checkpoint_bytes(scheme);
}

/* ---- Step 1: commitment ---- */

static void invert_secret(perk_signer *signer, const uint8_t *secret_key) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_key_stream(scratch, secret_key);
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
    const size_t n = scheme->n, digest_lanes = perk_digest_lanes(scheme);
    uint16_t *v = signer->share;
    uint8_t *p0 = parties->p;

    perk_parties_begin_round(parties, signer->context->master, round);
    memset(v, 0, n * sizeof *v);
    perk_identity(signer->labels, n);
    for (unsigned party = perk_parties(scheme); party--;) {
        const perk_lane *seed = perk_parties_seed(parties, party);
        perk_vector_add(v, perk_parties_mask(parties, party, seed), n);
        if (party > 0) {
            perk_parties_undo(parties, party, seed, v, signer->labels);
        } else { /* p_0 is the inverse of the labels, after pi */
            perk_identity(p0, n);
            perk_permute_bytes(scratch, p0, signer->labels, p0);
            perk_permute_bytes(scratch, p0, signer->pi_inverse, p0);
        }
        const perk_lane *commitment = perk_party_commitment(scratch, round, party, seed, p0);
        perk_sponge_absorb_lanes(signer->h1, commitment, digest_lanes);
    }
    mask_p0(signer, signer->signature + round * n, p0, round);

    perk_permute(scratch, signer->labels, v);
    const perk_lane *commitment =
        perk_round_commitment(&signer->instance, scratch, round, v, NULL, parties->p);
    perk_sponge_absorb_lanes(signer->h1, commitment, digest_lanes);
}

/* Meanwhile the signature holds the p_0 at its start, and H behind them. */
static void commit_all(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_scheme *scheme = scratch->scheme;
    perk_instance *instance = &signer->instance;
    size_t room = perk_signature_bytes(scheme) - all_p0_bytes(scheme);
    instance->rows = signer->signature + all_p0_bytes(scheme);
    instance->kept_rows = perk_min(scheme->m, room / perk_row_bytes(scheme));
    perk_instance_expand_rows(instance, scratch);
    if (instance->xs) perk_instance_expand_xs(instance, scratch);

    *signer->h1 = signer->context->transcript;
    for (unsigned round = 0; round < scheme->tau; round++) commit(signer, round);
    memmove(parked_p0(signer, 0), signer->signature, all_p0_bytes(scheme));
    instance->kept_rows = 0;
    signer->parties.recalling = 1;
}

/* ---- Steps 2 and 4: the challenges ---- */

/* h1 is digest 1 of the signature, and h2 is digest 2. */
static uint8_t *digest_at(const perk_signer *signer, size_t index) {
    return signer->signature + index * perk_digest_bytes(scheme_of(signer));
}

static const perk_lane *publish(perk_signer *signer, perk_sponge *hash, perk_domain domain) {
    const perk_scheme *scheme = scheme_of(signer);
    const perk_lane *digest = perk_hash_end(hash, domain);
    /* Public: the signature shows both challenges. */
    perk_declassify_bytes(digest, perk_digest_bytes(scheme));
    perk_lanes_store(digest_at(signer, domain), digest, perk_digest_lanes(scheme));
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
    perk_instance_expand_xs(&signer->instance, scratch);
}

static void second_challenge(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_lane *h2 = publish(signer, &signer->context->transcript, PERK_SECOND_CHALLENGE);
    perk_second_challenge(scratch->sponge, scratch->scheme, signer->hidden, h2);
}

/* ---- Step 3: first response ---- */

/* Leaves p_0 in the labels, and returns kappa. */
static const uint16_t *resume_round(perk_signer *signer, unsigned round) {
    perk_parties_begin_round(&signer->parties, signer->context->master, round);
    mask_p0(signer, signer->labels, parked_p0(signer, round), round);
    return perk_first_challenge(&signer->parties.scratch, signer->kappas, signer->kappa_seed,
                                round);
}

/* s_i = p_i(s_(i-1)) + v_i */
static void step_forward(perk_signer *signer, unsigned party) {
    perk_party_set *parties = &signer->parties;
    const perk_lane *seed = perk_parties_seed(parties, party);
    if (party > 0)
        perk_parties_permute(parties, party, seed, signer->share);
    else
        perk_permute(&parties->scratch, signer->labels, signer->share);
    perk_vector_add(signer->share, perk_parties_mask(parties, party, seed), scheme_of(signer)->n);
}

static void respond(perk_signer *signer, unsigned round) {
    const perk_scheme *scheme = scheme_of(signer);
    const uint16_t *kappa = resume_round(signer, round);
    perk_instance_start(&signer->instance, &signer->parties.scratch, signer->share, kappa);
    size_t k = 1;
    for (unsigned party = 0; party < perk_parties(scheme); party++) {
        step_forward(signer, party);
        perk_sponge_absorb_words(&signer->context->transcript, signer->share, scheme->n);
        if (party + 1 != checkpoint_parties(signer, k)) continue;
        perk_vector_pack(checkpoint_section(signer, k++),
                         perk_section_bits(scheme, PERK_SHARES, round), signer->share, scheme->n);
    }
}

/* ---- Step 5: second response ---- */

/* s_(i-1) from s_i. */
static void step_back(perk_signer *signer, unsigned party) {
    perk_party_set *parties = &signer->parties;
    const perk_lane *seed = perk_parties_seed(parties, party);
    perk_vector_subtract(signer->share, perk_parties_mask(parties, party, seed),
                         scheme_of(signer)->n);
    perk_parties_undo(parties, party, seed, signer->share, NULL);
}

/* Walks to s_a from the nearest checkpoint. */
static void recompute_share(perk_signer *signer, unsigned round, const uint16_t *kappa) {
    const perk_scheme *scheme = scheme_of(signer);
    const unsigned wanted = signer->hidden[round] + 1u;
    size_t k = signer->spare_checkpoints + 1;
    while (k && 2 * wanted <= checkpoint_parties(signer, k) + checkpoint_parties(signer, k - 1))
        k--;
    if (k == 0)
        perk_instance_start(&signer->instance, &signer->parties.scratch, signer->share, kappa);
    else
        perk_vector_unpack(signer->share, checkpoint_section(signer, k),
                           perk_section_bits(scheme, PERK_SHARES, round), scheme->n);
    unsigned done = checkpoint_parties(signer, k);
    while (done < wanted) step_forward(signer, done++);
    while (done > wanted) step_back(signer, --done);
}

static void open_round(perk_signer *signer, unsigned round) {
    perk_tree *tree = &signer->parties.tree;
    const perk_scratch *scratch = &signer->parties.scratch;
    const perk_scheme *scheme = scratch->scheme;
    const unsigned hidden = signer->hidden[round];
    uint8_t *p0 = signer->labels;

    recompute_share(signer, round, resume_round(signer, round));
    perk_write_share(scheme, signer->signature, round, signer->share);

    perk_tree_rewind(tree);
    const perk_lane *seed = perk_tree_seek(tree, scratch, hidden);
    uint8_t *opening = signer->signature + perk_round_slice(scheme, PERK_OPENINGS, round).at;
    perk_lanes_store(opening, perk_party_commitment(scratch, round, hidden, seed, p0),
                     perk_digest_lanes(scheme));
    perk_lanes_store(opening + perk_digest_bytes(scheme), tree->path,
                     scheme->depth * perk_seed_lanes(scheme));

    if (hidden == 0) perk_identity(p0, scheme->n);
    /* Public: p_0 is opened unless party 0 is hidden, and then it has just been overwritten. */
    perk_declassify_bytes(p0, scheme->n);
    perk_write_permutation(scheme, signer->signature, round, p0);
}

void perk_signer_run(perk_signer *signer, perk_sign_context *context, uint8_t *signature,
                     const uint8_t *secret_key) {
    const perk_scheme *scheme = context->scheme;
    signer->context = context;
    signer->signature = signature;
    signer->parties.scratch.salt = context->salt;
    signer->instance.public_key = secret_key + scheme->seed_bytes;

    invert_secret(signer, secret_key);
    commit_all(signer);
    first_challenge(signer);
    for (unsigned round = 0; round < scheme->tau; round++) respond(signer, round);
    second_challenge(signer);
    for (unsigned round = 0; round < scheme->tau; round++) open_round(signer, round);
    perk_lanes_store(digest_at(signer, 0), context->salt, perk_digest_lanes(scheme));
    /* Public: it is the signature. */
    perk_declassify_bytes(signature, perk_signature_bytes(scheme));
}
