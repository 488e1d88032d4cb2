#include "keygen.h"

#include "../../common/base/overlap.h"
#include "../../common/secret/callback.h"
#include "../../common/secret/secret.h"
#include "field.h"
#include "permutation.h"

void perk_generator_plan(perk_generator *generator, const perk_scheme *scheme, perk_arena *arena,
                         int with_caches) {
    perk_scratch_plan(&generator->scratch, scheme, arena, PERK_SECRET_SORTING_BYTES(scheme->n));
    generator->pi = perk_arena_take(arena, scheme->n);
    generator->solutions =
        perk_arena_take(arena, (size_t)(scheme->t - 1u) * scheme->n * sizeof(uint16_t));
    if (with_caches) perk_instance_plan_rows(&generator->instance, scheme, arena);
}

/* The last one takes the place of the sorting, which has ended by then. */
static uint16_t *solution(const perk_generator *generator, size_t j) {
    const perk_scheme *scheme = generator->scratch.scheme;
    return j + 1 < scheme->t ? generator->solutions + j * scheme->n : generator->scratch.sorting;
}

/* Computes each y_j = H pi(x_j) from the two seeds of a secret key. Packs them into `ys` if that is
 * given; else returns whether they differ from the key's own. */
static uint32_t derive(perk_generator *generator, const uint8_t *secret_key, uint8_t *ys) {
    const perk_scratch *scratch = &generator->scratch;
    const perk_scheme *scheme = scratch->scheme;
    const uint8_t *public_key = secret_key + scheme->seed_bytes;
    const size_t n = scheme->n;
    perk_progress *progress = generator->instance.progress;

    perk_key_stream(scratch, secret_key);
    perk_draw_words(scratch);
    perk_sample_secret(scratch, generator->pi);
    generator->instance.public_key = public_key;
    perk_instance_expand_rows(&generator->instance, scratch);
    for (size_t j = 0; j < scheme->t && !perk_progress_tick(progress); j++) {
        perk_vector_sample(scratch->vector, scratch->sponge, n);
        perk_permute(scratch, generator->pi, scratch->vector);
        memcpy(solution(generator, j), scratch->vector, n * sizeof *scratch->vector);
    }

    uint32_t differ = 0;
    for (size_t i = 0; i < scheme->m && !perk_progress_tick(progress); i++) {
        const uint16_t *row = perk_instance_row(&generator->instance, scratch, i);
        for (size_t j = 0; j < scheme->t; j++) {
            uint32_t y = perk_vector_dot(row, solution(generator, j), n);
            size_t at = perk_y_at(scheme, j, i);
            if (ys)
                perk_bits_put(ys, at, PERK_ELEMENT_BITS, y);
            else
                differ |= y ^ perk_element_at(public_key + scheme->seed_bytes, at);
        }
    }
    /* Public: whether a key's halves belong together is the caller's result. */
    return perk_declassify((0 - differ) >> 31);
}

static PERK_NOINLINE int derive_in(const perk_scheme *scheme, const uint8_t *secret_key,
                                   uint8_t *ys, void *workspace, size_t workspace_size,
                                   perk_progress *progress) {
    perk_arena arena;
    perk_generator generator;
    perk_arena_init(&arena, workspace, workspace_size);
    perk_generator_plan(&generator, scheme, &arena, 1);
    if (perk_arena_overflowed(&arena)) return PERK_ERR_WORKSPACE;
    generator.instance.progress = progress;
    const uint32_t differ = derive(&generator, secret_key, ys);
    perk_wipe(arena.memory, arena.used);
    if (progress->result != PERK_OK) return progress->result;
    return differ ? PERK_ERR_KEY : PERK_OK;
}

int perk_complete_key(const perk_scheme *scheme, uint8_t *secret_key, uint8_t *public_key,
                      void *workspace, size_t workspace_size, perk_progress *progress) {
    const size_t size = perk_public_key_bytes(scheme);
    uint8_t *public_half = secret_key + scheme->seed_bytes, *ys = public_half + scheme->seed_bytes;
    memset(ys, 0, size - scheme->seed_bytes);
    const int result = derive_in(scheme, secret_key, ys, workspace, workspace_size, progress);
    /* Public: it is the public key. */
    perk_declassify_bytes(public_half, size);
    memcpy(public_key, public_half, size);
    return result;
}

int perk_check_key(const perk_scheme *scheme, const uint8_t *secret_key, void *workspace,
                   size_t workspace_size, perk_progress *progress) {
    const uint8_t *public_half = secret_key + scheme->seed_bytes;
    const size_t size = perk_public_key_bytes(scheme);
    /* Public: it is the public key. */
    perk_declassify_bytes(public_half, size);
    if (perk_check_public_key(scheme, public_half, size) != PERK_OK) return PERK_ERR_KEY;
    return derive_in(scheme, secret_key, NULL, workspace, workspace_size, progress);
}

int perk_keygen(const perk_scheme *scheme, uint8_t *public_key, size_t public_key_size,
                uint8_t *secret_key, size_t secret_key_size, perk_random_fn random, void *user,
                void *workspace, size_t workspace_size) {
    const perk_span spans[] = {
        {public_key, public_key_size}, {secret_key, secret_key_size}, {workspace, workspace_size}};
    if (PERK_ANY_OVERLAP(spans, 3)) return PERK_ERR_ARGUMENT;
    int result = PERK_ERR_ARGUMENT;
    if (scheme && public_key && secret_key && random && workspace &&
        public_key_size == perk_public_key_bytes(scheme) &&
        secret_key_size == perk_secret_key_bytes(scheme)) {
        const size_t seed_bytes = scheme->seed_bytes;
        result = PERK_ERR_RANDOM;
        if (random(user, secret_key + seed_bytes, seed_bytes) == 0 &&
            random(user, secret_key, seed_bytes) == 0)
            result = perk_complete_key(scheme, secret_key, public_key, workspace, workspace_size,
                                       &(perk_progress){.total = 1});
    }
    if (result != PERK_OK) {
        perk_wipe(public_key, public_key_size);
        perk_wipe(secret_key, secret_key_size);
    }
    perk_wipe_stack();
    return result;
}

int perk_check_secret_key(const perk_scheme *scheme, const uint8_t *secret_key,
                          size_t secret_key_size, void *workspace, size_t workspace_size) {
    if (!scheme || !secret_key || !workspace ||
        perk_overlap(secret_key, secret_key_size, workspace, workspace_size))
        return PERK_ERR_ARGUMENT;
    if (secret_key_size != perk_secret_key_bytes(scheme)) return PERK_ERR_KEY;
    const int result =
        perk_check_key(scheme, secret_key, workspace, workspace_size, &(perk_progress){.total = 1});
    perk_wipe_stack();
    return result;
}
