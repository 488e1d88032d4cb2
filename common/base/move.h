/* memmove() in a tenth of newlib's flash, for moves whose speed does not matter. */
#ifndef PERK_MOVE_H
#define PERK_MOVE_H

#include <stddef.h>
#include <stdint.h>

/* Returns `to`. */
uint8_t *perk_move(uint8_t *to, const uint8_t *from, size_t size);

#endif
