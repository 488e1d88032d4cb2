/* What waits between the passes, and where. Until its own bytes are due, a signature's buffer
 * holds it. For a writer the workspace holds what it has room for. */
#include "../../common/base/move.h"
#include "packing.h"
#include "signer.h"

static size_t all_p0_bytes(const perk_scheme *scheme) {
    return (size_t)scheme->tau * scheme->n;
}

/* Of one checkpoint for every round. */
static size_t checkpoint_bytes(const perk_scheme *scheme) {
    return perk_bits_to_bytes(perk_section_bits(scheme, PERK_SHARES, scheme->tau));
}

/* Best gain for each byte first. */
void perk_stash_plan(perk_signer *signer, perk_arena *arena, int for_writer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    /* Beyond this many, a checkpoint gains less for each byte than a seed does. */
    size_t checkpoints = scheme->depth > 5 ? 6 : 2;
    stash->keeps_v = 0;
    if (PERK_CALLBACKS && for_writer) {
        size_t p0s = scheme->tau;
        stash->p0s = perk_arena_take_some(arena, scheme->n, &p0s);
        stash->kept_p0s = (uint8_t)p0s;
        perk_instance_plan_xs(&signer->instance, scheme, arena);
        /* Only step 1 needs H, and only later steps need checkpoints, so they share their room. */
        perk_arena with_rows = *arena;
        perk_instance_plan_rows(&signer->instance, scheme, &with_rows);
        uint8_t *room = perk_arena_take_some(arena, checkpoint_bytes(scheme), &checkpoints);
        stash->first_checkpoints = room;
        stash->more_checkpoints = room ? room + checkpoint_bytes(scheme) : NULL;
        if (with_rows.used > arena->used) *arena = with_rows;
    } else {
        perk_instance_plan_xs(&signer->instance, scheme, arena);
        size_t more = checkpoints - 1, one = 1;
        stash->more_checkpoints = perk_arena_take_some(arena, checkpoint_bytes(scheme), &more);
        checkpoints = more + 1;
        /* v is of use only with pi, which must then outlast step 1. */
        uint8_t *lasting = more ? perk_arena_take_some(arena, scheme->n, &one) : NULL;
        if (lasting) signer->pi_inverse = lasting;
        stash->keeps_v = lasting != NULL;
    }
    stash->checkpoints = (uint8_t)checkpoints;
}

/* ---- The signature's buffer ---- */

static size_t room_from(const perk_signer *signer, const uint8_t *at) {
    return perk_signature_bytes(perk_signer_scheme(signer)) - (size_t)(at - signer->out);
}

/* After the head come the p_0. Behind them lies H in step 1. In step 3 the first checkpoints
 * follow, and the shares of one round have what those have not yet filled. */
void perk_stash_use_buffer(perk_signer *signer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    stash->p0s = signer->out + perk_section_at(scheme, PERK_OPENINGS);
    signer->instance.rows = stash->first_checkpoints = stash->p0s + all_p0_bytes(scheme);
    signer->instance.kept_rows =
        perk_min(scheme->m, room_from(signer, signer->instance.rows) / perk_row_bytes(scheme));
}

unsigned perk_stash_share_room(const perk_signer *signer, uint8_t **room) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    *room = signer->stash.first_checkpoints +
            perk_bits_to_bytes(perk_section_bits(scheme, PERK_SHARES, signer->parties.round + 1u));
    return (unsigned)perk_min(perk_parties(scheme),
                              room_from(signer, *room) / perk_row_bytes(scheme));
}

/* Each checkpoint moves to the place of its round's share. The p_0 then end where the openings
 * do, each beyond its own round's start and so beyond the end of every round before. */
void perk_stash_make_way(perk_signer *signer) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    perk_stash *stash = &signer->stash;
    stash->first_checkpoints = signer->out + perk_section_at(scheme, PERK_SHARES);
    stash->p0s = perk_move(stash->first_checkpoints - all_p0_bytes(scheme), stash->p0s,
                           all_p0_bytes(scheme) + checkpoint_bytes(scheme));
}

/* ---- p_0, which with the other permutations would give away the key ---- */

/* Masks or unmasks it. Each round has a mask of its own. */
static void flip_p0(const perk_signer *signer, uint8_t *out, const uint8_t *in) {
    const perk_scratch *scratch = &signer->parties.scratch;
    const size_t n = scratch->scheme->n;
    uint8_t *mask = (uint8_t *)scratch->vector;
    perk_prg_start(scratch->sponge, scratch->scheme, scratch->salt, signer->context->master);
    perk_sponge_absorb_byte(scratch->sponge, signer->parties.round);
    perk_prg_end(scratch->sponge, PERK_HIDING_STREAM);
    perk_sponge_squeeze(scratch->sponge, mask, n);
    for (size_t j = 0; j < n; j++) out[j] = in[j] ^ mask[j];
}

static uint8_t *p0_at(const perk_signer *signer) {
    return signer->stash.p0s + (size_t)signer->parties.round * perk_signer_scheme(signer)->n;
}

void perk_stash_p0(const perk_signer *signer, const uint8_t *p0) {
    if (perk_stash_has_p0(signer)) flip_p0(signer, p0_at(signer), p0);
}

void perk_stash_recall_p0(perk_signer *signer) {
    if (!signer->stash.labels_are_p0) flip_p0(signer, signer->labels, p0_at(signer));
    signer->stash.labels_are_p0 = 1;
}

/* ---- Checkpoints, which need no mask: a verifier computes every share. ---- */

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
