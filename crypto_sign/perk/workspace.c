/* Workspace sizes, from the same plans that lay the workspaces out. */
#include "keygen.h"
#include "signer.h"
#include "verifier.h"

static size_t measure(const perk_scheme *scheme, perk_operation operation, int with_caches) {
    union {
        perk_generator generator;
        perk_signer signer;
        perk_verifier verifier;
    } plan;
    perk_arena arena;
    perk_arena_init(&arena, NULL, SIZE_MAX);
    if (!scheme) return 0;
    if (operation == PERK_KEYGEN)
        perk_generator_plan(&plan.generator, scheme, &arena, with_caches);
    else if (operation == PERK_SIGN || operation == PERK_SIGN_WRITER)
        perk_signer_plan(&plan.signer, scheme, &arena, operation, with_caches);
    else if (operation == PERK_VERIFY)
        perk_verifier_plan(&plan.verifier, scheme, &arena, with_caches);
    else
        return 0;
    return perk_arena_needed(&arena);
}

size_t perk_workspace_min(const perk_scheme *scheme, perk_operation operation) {
    return measure(scheme, operation, 0);
}

size_t perk_workspace_max(const perk_scheme *scheme, perk_operation operation) {
    return measure(scheme, operation, 1);
}
