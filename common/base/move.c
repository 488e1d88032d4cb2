#include "move.h"

#include "../options.h"

uint8_t *perk_move(uint8_t *to, const uint8_t *from, size_t size) {
    if ((uintptr_t)to < (uintptr_t)from)
        for (size_t i = 0; i < size; i++) to[i] = from[i];
    else
        while (size--) to[size] = from[size];
    return to;
}
