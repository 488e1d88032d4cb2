#include "../../common/base/arena.h"
#include "meds.h"

#if PERK_WITH_MEDS

static int16_t *take_elements(perk_arena *arena, size_t count) {
    return perk_arena_take(arena, count * sizeof(int16_t));
}

static perk_meds_factor take_code(perk_arena *arena, size_t m, int winograd) {
    const size_t entries = m * (m + 1);
    perk_meds_factor code = {{take_elements(arena, entries * m), m, 1}, NULL};
    if (winograd) code.pair_sums = perk_arena_take(arena, entries * sizeof(int32_t));
    return code;
}

void perk_meds_plan(perk_meds_work *work, const perk_meds_set *set, perk_operation operation,
                    void *workspace, size_t workspace_size) {
    const int makes_key = operation == PERK_KEYGEN; /* which is a single Move */
    const int batches =
        PERK_MEDS_BATCHES && !makes_key && workspace_size >= set->batch_workspace[operation];
    perk_arena arena;
    perk_arena_init(&arena, workspace, workspace_size);
    const size_t m = set->m, n = m + 1, lanes = batches ? PERK_MEDS_LANES : 1;
    const int winograd = PERK_NEON && PERK_MEDS_WINOGRAD && (batches || makes_key);
    size_t ways = 1;
    if (batches && set->hashes_apart) ways = PERK_WAYS;
    *work = (perk_meds_work){.set = set,
                             .m = m,
                             .n = n,
                             .lanes = lanes,
                             .ways = ways,
                             .packed_at_once = batches ? PERK_MEDS_LANES : 2,
                             .is_public = operation == PERK_VERIFY};

    work->state = perk_arena_take(&arena, sizeof *work->state);
    work->hashes = perk_arena_take(&arena, ways * sizeof *work->hashes);
    work->chosen = perk_arena_take(&arena, set->t);
    work->retries = perk_arena_take(&arena, set->t);
    work->base_code = take_code(&arena, m, winograd);
    if (makes_key) work->copy = perk_arena_take(&arena, set->secret_key_bytes);
    if (work->is_public) {
        work->public_code = take_code(&arena, m, winograd);
        work->copy =
            perk_arena_take(&arena, perk_meds_digest_at(set) + 2 * (size_t)PERK_MEDS_SEED_BYTES);
    }
    work->pair = take_elements(&arena, 2 * m * lanes);
    work->weights = take_elements(&arena, n * lanes);
    work->mix = take_elements(&arena, m * PERK_MEDS_LANES);
    if (winograd) {
        work->compact = take_elements(&arena, ways * 2 * n * n);
        work->pair_sums = perk_arena_take(&arena, ways * 2 * n * sizeof(int32_t));
    }

    /* Six squares: a Move's result in the last three, and codewords over the rest. */
    const size_t square = n * n * lanes, codewords = m * n * PERK_MEDS_LANES;
    const size_t packed = (ways * perk_meds_codeword_bytes(m, work->packed_at_once) + 1) / 2;
    const size_t shared = 3 * square > codewords + packed ? 3 * square : codewords + packed;
    const size_t padded = (shared + PERK_MEDS_LANES - 1) / PERK_MEDS_LANES * PERK_MEDS_LANES;
    work->codewords = take_elements(&arena, padded + 3 * square);
    work->packed = (uint8_t *)(work->codewords + codewords);
    work->right = work->codewords + padded;
    work->left = work->right - square;
    work->spare = work->left - 2 * square;
    work->a = work->right + square;
    work->b = work->a + square;
    work->end = arena.memory + arena.used;
}

void perk_meds_plan_job(perk_meds_work *work, perk_signing *job, perk_operation operation) {
    perk_meds_plan(work, job->request->signer->scheme->parameters, operation, job->workspace,
                   job->workspace_size);
    if (work->end > job->used_end) job->used_end = work->end;
}

#endif
