/* What waits between the passes, and where. Until its own bytes are due, a signature's buffer
 * holds it. For a writer the workspace holds what it has room for. */
#include "field.h"
#include "signer.h"

#define PERK_HIDING_V_STREAM ((perk_domain)(PERK_HIDING_STREAM + 1))

static size_t all_p0_bytes(const perk_scheme *scheme) {
    return (size_t)scheme->tau * scheme->n;
}

/* Of one checkpoint for every round. */
static size_t checkpoint_bytes(const perk_scheme *scheme) {
    return perk_bits_to_bytes(perk_section_bits(scheme, PERK_SHARES, scheme->tau));
}

/* What a buffer has left behind its head, the p_0 and the first checkpoints. */
static size_t free_bytes(const perk_scheme *scheme) {
    return perk_signature_bytes(scheme) - perk_section_at(scheme, PERK_OPENINGS) -
           all_p0_bytes(scheme) - checkpoint_bytes(scheme);
}

/* Going backwards saves a sort, unless the build has none or every permutation will be kept. */
static int backwards_pays(const perk_scheme *scheme, const perk_arena *arena) {
    const size_t for_each_party = (size_t)scheme->seed_bytes + scheme->n;
    return !PERK_CACHELESS &&
           arena->size - arena->used < (for_each_party * scheme->tau << scheme->depth);
}

/* Best gain for each byte first. */
void perk_stash_plan(perk_signer *signer, perk_arena *arena, int for_writer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    size_t count = scheme->tau;
    if (for_writer) stash->p0s = perk_arena_take_some(arena, scheme->n, &count);
    stash->kept_p0s = (uint8_t)count;
    perk_instance_plan_xs(&signer->instance, scheme, arena);

    /* Only step 1 needs H, and only later steps need checkpoints, so they share their room. */
    perk_arena with_rows = *arena;
    perk_instance_plan_rows(&signer->instance, scheme, &with_rows);
    /* Beyond this many, a checkpoint gains less for each byte than a seed does. */
    const size_t most = scheme->depth > 5 ? 6 : 2, in_buffer = !for_writer;
    count = most - in_buffer;
    stash->more_checkpoints = perk_arena_take_some(arena, checkpoint_bytes(scheme), &count);
    stash->checkpoints = (uint8_t)(count + in_buffer);
    if (with_rows.used < arena->used) with_rows.used = arena->used;

    stash->shares = 0;
    if (for_writer) {
        stash->first_checkpoints = stash->more_checkpoints;
        if (stash->more_checkpoints) stash->more_checkpoints += checkpoint_bytes(scheme);
        *arena = with_rows;
    } else if (backwards_pays(scheme, arena) && signer->instance.kept_rows == scheme->m) {
        uint8_t *lasting = perk_arena_take(&with_rows, scheme->n);
        if (!lasting) return;
        signer->pi_inverse = lasting;
        stash->shares =
            (uint16_t)perk_min(free_bytes(scheme) / perk_row_bytes(scheme), perk_parties(scheme));
        *arena = with_rows;
    }
}

/* After the head come the p_0. Behind them lie either each round's v and the waiting shares, or H.
 * Either way the first checkpoints follow in step 3. */
void perk_stash_use_buffer(perk_signer *signer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    stash->p0s = signer->out + perk_section_at(scheme, PERK_OPENINGS);
    stash->first_checkpoints = stash->p0s + all_p0_bytes(scheme);
    if (stash->shares) return;
    const size_t room = checkpoint_bytes(scheme) + free_bytes(scheme);
    signer->instance.rows = stash->first_checkpoints;
    signer->instance.kept_rows = perk_min(scheme->m, room / perk_row_bytes(scheme));
}

/* Each checkpoint moves to the place of its round's share. The p_0 then end where the openings
 * do, each beyond its own round's start and so beyond the end of every round before. */
void perk_stash_make_way(perk_signer *signer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    stash->first_checkpoints = signer->out + perk_section_at(scheme, PERK_SHARES);
    stash->p0s = memmove(stash->first_checkpoints - all_p0_bytes(scheme), stash->p0s,
                         all_p0_bytes(scheme) + checkpoint_bytes(scheme));
}

/* ---- Secrets, each under a mask of its own: p_0 or v would give away the key. ---- */

static void start_mask(const perk_signer *signer, perk_domain domain) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_prg_start(scratch->sponge, scratch->scheme, scratch->salt, signer->context->master);
    perk_sponge_absorb_byte(scratch->sponge, signer->parties.round);
    perk_prg_end(scratch->sponge, domain);
}

static void flip_p0(const perk_signer *signer, uint8_t *out, const uint8_t *in) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const size_t n = scratch->scheme->n;
    uint8_t *mask = (uint8_t *)scratch->vector;
    start_mask(signer, PERK_HIDING_STREAM);
    perk_sponge_squeeze(scratch->sponge, mask, n);
    for (size_t j = 0; j < n; j++) out[j] = in[j] ^ mask[j];
}

static uint8_t *p0_at(const perk_signer *signer) {
    return signer->stash.p0s + (size_t)signer->parties.round * perk_signer_scheme(signer)->n;
}

void perk_stash_p0(const perk_signer *signer, const uint8_t *p0) {
    if (perk_stash_has_p0(signer)) flip_p0(signer, p0_at(signer), p0);
}

void perk_stash_recall_p0(const perk_signer *signer, uint8_t *p0) {
    flip_p0(signer, p0, p0_at(signer));
}

/* It lies in the scratch vector. */
static uint16_t *mask_of_v(const perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    start_mask(signer, PERK_HIDING_V_STREAM);
    perk_vector_sample(scratch->vector, scratch->sponge, scratch->scheme->n);
    return scratch->vector;
}

void perk_stash_v(const perk_signer *signer, const uint16_t *v) {
    uint16_t *masked = mask_of_v(signer);
    perk_vector_add(masked, v, perk_signer_scheme(signer)->n);
    perk_stash_checkpoint(signer, 1, masked);
}

void perk_stash_add_v(const perk_signer *signer, uint16_t *sum) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_stash_recall_checkpoint(signer, 1, scratch->vector);
    perk_vector_add(sum, scratch->vector, scratch->scheme->n);
    perk_vector_subtract(sum, mask_of_v(signer), scratch->scheme->n);
}

/* ---- Shares, which need no mask: a verifier computes every one. ---- */

uint8_t *perk_stash_share_at(const perk_signer *signer, unsigned party) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    return signer->stash.first_checkpoints + checkpoint_bytes(scheme) +
           (perk_parties(scheme) - 1 - party) * perk_row_bytes(scheme);
}

/* Chains run both ways, so the last is half a spacing from the end. */
unsigned perk_checkpoint_parties(const perk_signer *signer, unsigned k) {
    return 2 * k * perk_parties(perk_signer_scheme(signer)) / (2u * signer->stash.checkpoints + 1);
}

static uint8_t *checkpoints_at(const perk_signer *signer, unsigned k) {
    if (k == 1) return signer->stash.first_checkpoints;
    return signer->stash.more_checkpoints + (k - 2) * checkpoint_bytes(perk_signer_scheme(signer));
}

void perk_stash_checkpoint(const perk_signer *signer, unsigned k, const uint16_t *share) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_vector_pack(checkpoints_at(signer, k),
                     perk_section_bits(scheme, PERK_SHARES, signer->parties.round), share,
                     scheme->n);
}

void perk_stash_recall_checkpoint(const perk_signer *signer, unsigned k, uint16_t *share) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_vector_unpack(share, checkpoints_at(signer, k),
                       perk_section_bits(scheme, PERK_SHARES, signer->parties.round), scheme->n);
}
