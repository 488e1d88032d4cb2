/* Every scheme of every family. The build lists the families, as PERK_FAMILIES(X). No I/O. */
#ifndef PERK_CLI_CATALOG_H
#define PERK_CLI_CATALOG_H

#include <string.h>

#include "perk.h"
#include "sign/signing.h"
#include "verify/family.h"

#define CATALOG_UNKNOWN "unknown scheme; 'perk list' shows the known ones"

typedef struct {
    const perk_sig *scheme;        /* null past the end */
    const perk_sig_signer *signer; /* null if the command only verifies */
    const perk_sig_family *family;
    const char *family_symbol; /* its name, with _ for - */
} catalog_entry;

#define CATALOG_DECLARE(symbol) extern const perk_sig_family perk_sig_family_##symbol;
#define CATALOG_ROW(symbol) {NULL, NULL, &perk_sig_family_##symbol, #symbol},
PERK_FAMILIES(CATALOG_DECLARE)

static inline catalog_entry catalog_at(size_t index) {
    static const catalog_entry families[] = {PERK_FAMILIES(CATALOG_ROW){0}};
    const catalog_entry *row = families;
    for (; row->family && index >= row->family->count; row++) index -= row->family->count;
    catalog_entry entry = *row;
    if (row->family) entry.scheme = row->family->schemes[index];
    if (row->family && row->family->signers) entry.signer = row->family->signers[index];
    return entry;
}

static inline catalog_entry catalog_named(const char *name) {
    catalog_entry entry;
    size_t i = 0;
    do entry = catalog_at(i++);
    while (entry.scheme && strcmp(entry.scheme->name, name) != 0);
    return entry;
}

/* Null if the command only verifies it. */
static inline const perk_sig_signer *signer_of(const perk_sig *scheme) {
    return catalog_named(scheme->name).signer;
}

/* The same scheme for perk.h, or null if it is not PERK's. */
static inline const perk_scheme *as_perk(const perk_sig *scheme) {
    return perk_scheme_named(scheme->name);
}

#endif
