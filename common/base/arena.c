#include "arena.h"

#include "../options.h"

enum { ALIGNMENT = 8 };

void perk_arena_init(perk_arena *arena, void *workspace, size_t size) {
    size_t slack = ALIGNMENT - 1, skip = (size_t)(0 - (uintptr_t)workspace) % ALIGNMENT;
    arena->size = size > slack ? (size - slack) / ALIGNMENT * ALIGNMENT : 0;
    arena->memory = workspace && arena->size ? (uint8_t *)workspace + skip : NULL;
    arena->used = 0;
}

void *perk_arena_take(perk_arena *arena, size_t size) {
    size_t at = arena->used;
    arena->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return arena->memory && !perk_arena_overflowed(arena) ? arena->memory + at : NULL;
}

void *perk_arena_take_some(perk_arena *arena, size_t item_size, size_t *count) {
    size_t fit = perk_arena_overflowed(arena) ? 0 : (arena->size - arena->used) / item_size;
    if (fit < *count) *count = fit;
    return *count ? perk_arena_take(arena, *count * item_size) : NULL;
}
