/* Schemes by name, and what each needs to run. */
#ifndef PERK_CLI_SCHEMES_H
#define PERK_CLI_SCHEMES_H

#include "catalog.h"

typedef struct {
    void *bytes;
    size_t size;
} workspace;

/* In either case, since the standards and OpenSSL write capitals. */
const perk_sig *load_scheme(const char *name);

int is_broken(const perk_sig *scheme);

/* For each scheme that a user or a file names. A broken one needs the opt-in, and warns once. */
void admit_scheme(const perk_sig *scheme, const char *subject);

const perk_sig_family *family_of(const perk_sig *scheme);
const char *family_name(const perk_sig *scheme); /* the word for PERK_SCHEMES */

/* The scheme with the same keys and another form of signature, or null: SET-qo for SET and the
 * reverse, or one with the same verifier and parameters, such as a padded form. */
const perk_sig *twin_of(const perk_sig *scheme);

/* What to tell a user whose file is for the twin, or null if there is no twin. */
const char *advise_twin(const perk_sig *scheme);

size_t shortest_signature(const perk_sig *scheme);

workspace workspace_to_verify(const perk_sig *scheme);

#endif
