/* Schemes by name, and what each needs to run. */
#ifndef PERK_CLI_SCHEMES_H
#define PERK_CLI_SCHEMES_H

#include "perk.h"

typedef struct {
    void *bytes;
    size_t size;
} workspace;

const perk_scheme *load_scheme(const char *name);

/* SET-qo for SET, and SET for SET-qo. The two have the same keys. */
const perk_scheme *twin_of(const perk_scheme *scheme);

/* What to tell a user whose file is for the twin, where -s picks the scheme. */
const char *advise_twin(const perk_scheme *scheme);

workspace workspace_for(const perk_scheme *scheme, perk_operation operation);

#endif
