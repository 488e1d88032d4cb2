/* The key generator's memory. */
#ifndef PERK_KEYGEN_H
#define PERK_KEYGEN_H

#include "instance.h"

typedef struct {
    perk_scratch scratch;
    perk_instance instance;
    perk_progress progress; /* with no callback */
    uint8_t *pi;
    uint16_t *solutions; /* each pi(x_j) */
} perk_generator;

void perk_generator_plan(perk_generator *generator, const perk_scheme *scheme, perk_arena *arena,
                         int with_caches);

#endif
