#include "keygen.h"

#include "../../common/base/overlap.h"
#include "../../common/secret/secret.h"
#include "field.h"
#include "permutation.h"
#include "public_key.h"

void perk_generator_plan(perk_generator *generator, const perk_scheme *scheme, perk_arena *arena,
                         int with_caches) {
    perk_scratch_plan(&generator->scratch, scheme, arena, PERK_SECRET_SORTING_BYTES(scheme->n));
    generator->pi = perk_arena_take(arena, scheme->n);
    generator->solutions = perk_arena_take(arena, (size_t)scheme->t * scheme->n * sizeof(uint16_t));
    if (with_caches) perk_instance_plan_rows(&generator->instance, scheme, arena);
}

/* Computes each y_j = H pi(x_j) from the two seeds of a secret key. Packs them into `ys` if that is
 * given; else returns whether they differ from the key's own. */
static uint32_t derive(perk_generator *generator, const uint8_t *secret_key, uint8_t *ys) {
    const perk_scratch *scratch = &generator->scratch;
    const perk_scheme *scheme = scratch->scheme;
    const uint8_t *public_key = secret_key + scheme->seed_bytes;
    const size_t n = scheme->n;

    perk_key_stream(scratch, secret_key);
    perk_sample_secret(scratch, generator->pi);
    generator->progress = (perk_progress){0};
    generator->instance.progress = &generator->progress;
    generator->instance.public_key = public_key;
    perk_instance_expand_rows(&generator->instance, scratch);
    for (size_t j = 0; j < scheme->t; j++) {
        perk_vector_sample(generator->solutions + j * n, scratch->sponge, n);
        perk_permute(scratch, generator->pi, generator->solutions + j * n);
    }

    uint32_t differ = 0;
    for (size_t i = 0; i < scheme->m; i++) {
        const uint16_t *row = perk_instance_row(&generator->instance, scratch, i);
        for (size_t j = 0; j < scheme->t; j++) {
            uint32_t y = perk_vector_dot(row, generator->solutions + j * n, n);
            size_t at = perk_y_at(scheme, j, i);
            if (ys)
                perk_bits_put(ys, at, PERK_ELEMENT_BITS, y);
            else
                differ |= y ^ perk_bits_get(public_key + scheme->seed_bytes, at, PERK_ELEMENT_BITS);
        }
    }
    /* Public: whether a key's halves belong together is the caller's result. */
    return perk_declassify((0 - differ) >> 31);
}

static PERK_NOINLINE int derive_in(const perk_scheme *scheme, const uint8_t *secret_key,
                                   uint8_t *ys, void *workspace, size_t workspace_size) {
    perk_arena arena;
    perk_generator generator;
    perk_arena_init(&arena, workspace, workspace_size);
    perk_generator_plan(&generator, scheme, &arena, 1);
    if (perk_arena_overflowed(&arena)) return PERK_ERR_WORKSPACE;
    uint32_t differ = derive(&generator, secret_key, ys);
    perk_wipe(arena.memory, arena.used);
    return differ ? PERK_ERR_KEY : PERK_OK;
}

int perk_keygen(const perk_scheme *scheme, uint8_t *public_key, size_t public_key_size,
                uint8_t *secret_key, size_t secret_key_size, perk_random_fn random, void *user,
                void *workspace, size_t workspace_size) {
    const perk_span spans[] = {
        {public_key, public_key_size}, {secret_key, secret_key_size}, {workspace, workspace_size}};
    if (PERK_ANY_OVERLAP(spans, 3)) return PERK_ERR_ARGUMENT;
    perk_wipe(public_key, public_key_size);
    perk_wipe(secret_key, secret_key_size);
    if (!scheme || !public_key || !secret_key || !random || !workspace ||
        public_key_size != perk_public_key_bytes(scheme) ||
        secret_key_size != perk_secret_key_bytes(scheme))
        return PERK_ERR_ARGUMENT;

    const size_t seed_bytes = scheme->seed_bytes;
    uint8_t *public_half = secret_key + seed_bytes;
    int result = PERK_ERR_RANDOM;
    if (random(user, public_half, seed_bytes) == 0 && random(user, secret_key, seed_bytes) == 0)
        result = derive_in(scheme, secret_key, public_half + seed_bytes, workspace, workspace_size);
    if (result == PERK_OK) {
        /* Public: it is the public key. */
        perk_declassify_bytes(public_half, public_key_size);
        memcpy(public_key, public_half, public_key_size);
    } else {
        perk_wipe(secret_key, secret_key_size);
    }
    perk_wipe_stack();
    return result;
}

int perk_check_secret_key(const perk_scheme *scheme, const uint8_t *secret_key,
                          size_t secret_key_size, void *workspace, size_t workspace_size) {
    if (!workspace || perk_overlap(secret_key, secret_key_size, workspace, workspace_size))
        return PERK_ERR_ARGUMENT;
    int result = perk_check_public_half(scheme, secret_key, secret_key_size);
    if (result == PERK_OK) result = derive_in(scheme, secret_key, NULL, workspace, workspace_size);
    perk_wipe_stack();
    return result;
}
