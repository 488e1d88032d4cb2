/* The signer: figure 5 of Bettaieb et al., "Enabling PERK on Resource-Constrained Devices".
 * signer.c has its steps, and the three files that this header also declares serve them. */
#ifndef PERK_SIGNER_H
#define PERK_SIGNER_H

#include "../../common/secret/callback.h"
#include "instance.h"
#include "parties.h"

/* Where a signature goes that has no buffer. */
typedef struct {
    perk_write_fn write;
    void *user;
    int in_stream_order;
    size_t held_size[PERK_SECTIONS];
} perk_writer;

/* What waits between the passes: in the signature's buffer, or for a writer in the workspace. */
typedef struct {
    uint8_t *p0s;               /* masked, of the first `kept_p0s` rounds */
    uint8_t *first_checkpoints; /* one for each round */
    uint8_t *more_checkpoints;  /* in the workspace; before step 3, each round's v */
    uint8_t kept_p0s, checkpoints;
    uint8_t keeps_v;
    uint8_t labels_are_p0; /* of the current round */
} perk_stash;

typedef struct {
    perk_party_set parties;
    perk_instance instance;
    perk_stash stash;
    perk_sign_context *context;
    perk_writer *writer; /* or null */
    uint8_t *out;        /* the signature's buffer, or the few bytes that a writer holds back */
    uint16_t *share;
    uint8_t *labels;     /* a product of permutations, or p_0 */
    perk_sponge *h1;     /* once ended, the instance's x_stream */
    uint8_t *pi_inverse; /* may share its room with the next three: see perk_signer_plan() */
    perk_lane *kappa_seed;
    uint16_t *kappas;
    uint8_t *hidden;
    const uint16_t *kappa; /* of this round */
} perk_signer;

static inline const perk_scheme *perk_signer_scheme(const perk_signer *signer) {
    return signer->parties.scratch.scheme;
}

static inline perk_writer *perk_signer_writer(const perk_signer *signer) {
    return PERK_CALLBACKS ? signer->writer : NULL;
}

/* A context's state while a call works on it. Another call on it fails, and so wipes it. */
#define PERK_SIGNER_BUSY 0x42555359u

/* Whether the work is cancelled, a write has failed, or a callback has wiped or restarted the
 * context. Rounds from a master seed of zeros would show the key, so this is asked before anything
 * leaves. After it, nothing may touch a sponge: it may have been wiped, and then has no rate. */
static inline int perk_signer_has_stopped(const perk_signer *signer) {
    perk_progress *progress = signer->instance.progress;
    if (!PERK_CALLBACKS) return 0;
    if (signer->context->state != PERK_SIGNER_BUSY || !progress->total)
        progress->result = PERK_ERR_STATE;
    return progress->result != PERK_OK;
}

/* Reports, and returns the error that has stopped the work. Every long loop ends at that, and what
 * it leaves unfinished may be secret. */
static inline int perk_signer_tick(const perk_signer *signer) {
    perk_progress_tick(signer->instance.progress);
    return perk_signer_has_stopped(signer) ? signer->instance.progress->result : PERK_OK;
}

/* ---- signer.c ---- */

/* What a round adds to the progress in step 1, in step 3, and for each section in step 5. */
enum { PERK_PASS_WORK = 6, PERK_ROUND_WORK = 2 * PERK_PASS_WORK + PERK_SECTIONS };

/* `operation` is PERK_SIGN or PERK_SIGN_WRITER. */
void perk_signer_plan(perk_signer *signer, const perk_scheme *scheme, perk_arena *arena,
                      perk_operation operation, int with_caches);

/* The caller sets `context`, whose transcript holds salt, message and public key, and the
 * instance's `progress`, which gets the result. Either `signature` or `writer` is null. */
void perk_signer_run(perk_signer *signer, uint8_t *signature, perk_writer *writer,
                     const uint8_t *secret_key);

/* ---- signer_stash.c: what waits between the passes. Each call is about the current round. ---- */

void perk_stash_plan(perk_signer *signer, perk_arena *arena, int for_writer);

/* For a signature's buffer: lays it out for steps 1 to 3, and then for step 5. */
void perk_stash_use_buffer(perk_signer *signer);
void perk_stash_make_way(perk_signer *signer);

/* Keeps p_0 if there is room for it. */
void perk_stash_p0(const perk_signer *signer, const uint8_t *p0);

/* Puts a kept p_0 in the labels, unless it is there. */
void perk_stash_recall_p0(perk_signer *signer);

static inline int perk_stash_has_p0(const perk_signer *signer) {
    return !perk_signer_writer(signer) || signer->parties.round < signer->stash.kept_p0s;
}

/* With v, step 3 can find shares backwards. That saves a sort, unless the build needs none, or the
 * round's permutations are kept. */
static inline int perk_stash_has_v(const perk_signer *signer) {
    const perk_party_set *parties = &signer->parties;
    const size_t so_far = (size_t)(parties->round + 1) << parties->scratch.scheme->depth;
    return !PERK_CACHELESS && signer->stash.keeps_v && so_far > parties->permutations.count;
}

/* The checkpoint in whose place v waits. With the last share it would give away the key, so this is
 * not the one in the buffer. */
enum { PERK_V_CHECKPOINT = 2 };

/* Room in the buffer for shares as perk_row_keep() writes them. Returns for how many. */
unsigned perk_stash_share_room(const perk_signer *signer, uint8_t **room);

/* Checkpoint k, from 1 up, is the share after this many parties; checkpoint 0 is the start. */
unsigned perk_checkpoint_parties(const perk_signer *signer, unsigned k);
void perk_stash_checkpoint(const perk_signer *signer, unsigned k, const uint16_t *share);
void perk_stash_recall_checkpoint(const perk_signer *signer, unsigned k, uint16_t *share);

/* ---- signer_chain.c: walks along the current round's chain, in `share` ---- */

/* Adds v_i. Above party 0, it then applies the inverse of p_i to the sum and to the labels.
 * After party 0, applying the labels to the sum undoes all those inverses. */
void perk_chain_gather(perk_signer *signer, unsigned party, const perk_lane *seed);

/* p_0, from labels that have gone through every party. It overwrites the parties' `p`. */
void perk_chain_derive_p0(perk_signer *signer, uint8_t *p0);

/* Puts p_0 in the labels. It may overwrite the share. */
void perk_chain_find_p0(perk_signer *signer);

/* The chain's start, or its end without the masks, which is pi(start). */
void perk_chain_start(perk_signer *signer);
void perk_chain_unmasked_end(perk_signer *signer);

/* s_i from s_(i-1), for party 0 with p_0 in the labels; and the reverse. */
void perk_chain_forward(perk_signer *signer, unsigned party);
void perk_chain_back(perk_signer *signer, unsigned party);

/* One party's share, by the cheapest way that the stash allows. */
void perk_chain_find_share(perk_signer *signer, unsigned party);

/* ---- signer_output.c: to the buffer or the writer. After an error nothing goes out. ---- */

/* Of a writer's `out`, whose start holds salt, h1 and h2 until they leave. */
size_t perk_output_held_bytes(const perk_scheme *scheme);

/* Bytes that belong at offset `at` of the standard layout. */
void perk_output_bytes(const perk_signer *signer, size_t at, const uint8_t *bytes, size_t size);

/* The current round's share or permutation. A writer gets it when the next round's has come, as
 * the two may have a byte in common, or else at its flush. */
void perk_output_field(const perk_signer *signer, perk_section section, const void *field);
void perk_output_flush(const perk_signer *signer, perk_section section);

#endif
