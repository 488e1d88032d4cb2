/* The dial: what a workspace keeps beyond the least, with the best gain for a byte first. */
#include "../../common/base/arena.h"
#include "signer.h"

#if PERK_WITH_ML_DSA

static void *take_some(perk_arena *arena, size_t item_size, size_t most, uint8_t *count) {
    void *const items = perk_arena_take_some(arena, item_size, &most);
    *count = (uint8_t)most;
    return items;
}

/* Without room for the expanded key and all rows, each row needs room for its t0 too. */
static void plan_for_seed(perk_ml_dsa_signer *s, perk_arena *arena) {
    const size_t key_bytes = s->job->request->signer->secret_key_bytes;
    const size_t spare = arena->size - arena->used;
    const size_t rows = spare / (sizeof *s->w + ML_DSA_T0_BYTES);
    s->expands = spare >= key_bytes + s->set->k * sizeof *s->w;
    s->rows = (uint8_t)(s->expands ? s->set->k : perk_min(rows, s->set->k));
    s->w = perk_arena_take(arena, s->rows * sizeof *s->w);
    s->from_seed =
        perk_arena_take(arena, s->expands ? key_bytes : s->rows * (size_t)ML_DSA_T0_BYTES);
}

void perk_ml_dsa_plan(perk_ml_dsa_signer *s, perk_signing *job, perk_operation operation) {
    const perk_sig_signer *const signer = job->request->signer;
    const perk_ml_dsa_set *const set = signer->scheme->parameters;
    const int signs = operation != PERK_KEYGEN;
    perk_arena arena;
    perk_arena_init(&arena, job->workspace, job->workspace_size);
    *s = (perk_ml_dsa_signer){.job = job, .set = set, .codes = signer->parameters};
    s->m = perk_arena_take(&arena, signs ? sizeof *s->m : ML_DSA_KEYGEN_MEMORY_BYTES);

    if (signs && job->key_is_seed)
        plan_for_seed(s, &arena);
    else
        s->w = take_some(&arena, sizeof *s->w, set->k, &s->rows);
    if (signs) {
        uint8_t has_transforms;
        s->a = take_some(&arena, sizeof *s->a, (size_t)set->k * set->l, &s->entries);
        s->y = take_some(&arena, ML_DSA_PACKED_BYTES(set->z_bits), set->l, &s->masks);
        /* This is larger than an entry or a mask, so it fits only if they all did. */
        s->transforms = take_some(&arena, set->l * sizeof(perk_ml_dsa_poly), ML_DSA_MULTIPLIES_LONG,
                                  &has_transforms);
    }
    job->used_end = arena.memory + arena.used;
}

#endif
