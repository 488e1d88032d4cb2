/* The key generator, which also checks keys. */
#ifndef PERK_KEYGEN_H
#define PERK_KEYGEN_H

#include "instance.h"

typedef struct {
    perk_scratch scratch;
    perk_instance instance;
    uint8_t *pi;
    uint16_t *solutions; /* each pi(x_j) but the last */
} perk_generator;

void perk_generator_plan(perk_generator *generator, const perk_scheme *scheme, perk_arena *arena,
                         int with_caches);

/* Both wipe what they use of the workspace, and leave the stack to the caller. */

/* Completes a secret key whose two seeds are drawn, and copies out its public half. */
int perk_complete_key(const perk_scheme *scheme, uint8_t *secret_key, uint8_t *public_key,
                      void *workspace, size_t workspace_size, perk_progress *progress);

/* PERK_ERR_KEY unless the public half is exactly what the two seeds give. It fits in any workspace
 * that signing takes. */
int perk_check_key(const perk_scheme *scheme, const uint8_t *secret_key, void *workspace,
                   size_t workspace_size, perk_progress *progress);

#endif
