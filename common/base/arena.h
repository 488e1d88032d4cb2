/* Dividing a caller's workspace. An arena without memory only adds up the sizes, so one function
 * both lays out a workspace and tells how large it must be. */
#ifndef PERK_ARENA_H
#define PERK_ARENA_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *memory;
    size_t size, used;
} perk_arena;

/* Seven bytes are set aside for alignment, so that the layout does not depend on the address. */
void perk_arena_init(perk_arena *arena, void *workspace, size_t size);

/* Aligned for any lane or number. Null if there is no memory or no room, but counted even so. */
void *perk_arena_take(perk_arena *arena, size_t size);

/* Takes as many items as still fit, up to `*count`, and leaves their number there. */
void *perk_arena_take_some(perk_arena *arena, size_t item_size, size_t *count);

/* The size of workspace that holds all that was taken. */
static inline size_t perk_arena_needed(const perk_arena *arena) {
    return arena->used + 7;
}

static inline int perk_arena_overflowed(const perk_arena *arena) {
    return arena->used > arena->size;
}

#endif
