#include "schemes.h"

#include <stdlib.h>

#include "process.h"

const perk_sig *load_scheme(const char *name) {
    const perk_sig *scheme = catalog_named(lower_case(name)).scheme;
    if (!scheme) fail(name, CATALOG_UNKNOWN);
    admit_scheme(scheme, name);
    return scheme;
}

int is_broken(const perk_sig *scheme) {
    return strcmp(family_of(scheme)->standing, "broken") == 0;
}

void admit_scheme(const perk_sig *scheme, const char *subject) {
    static int warned;
    if (!is_broken(scheme)) return;
    const char *allowed = getenv("PERK_ALLOW_BROKEN");
    const char *cause = formatted("%s is broken, so its signatures can be forged", scheme->name);
    if (!allowed || strcmp(allowed, "1") != 0)
        fail(subject, "%s; set PERK_ALLOW_BROKEN=1 to use it all the same", cause);
    if (!warned++) warn(subject, cause);
}

const perk_sig_family *family_of(const perk_sig *scheme) {
    return catalog_named(scheme->name).family;
}

const char *family_name(const perk_sig *scheme) {
    return replaced(catalog_named(scheme->name).family_symbol, '_', '-');
}

const perk_sig *twin_of(const perk_sig *scheme) {
    if (as_perk(scheme)) {
        char *name = concatenate(scheme->name, "-qo");
        char *doubled = strstr(name, "-qo-qo");
        if (doubled) *doubled = '\0';
        return catalog_named(name).scheme;
    }
    const perk_sig *other;
    for (size_t i = 0; (other = catalog_at(i).scheme) != NULL; i++) {
        if (other != scheme && other->verify == scheme->verify &&
            other->parameters == scheme->parameters && other->key_bytes == scheme->key_bytes)
            break;
    }
    return other;
}

const char *advise_twin(const perk_sig *scheme) {
    return twin_of(scheme) ? concatenate("try -s ", twin_of(scheme)->name) : NULL;
}

size_t shortest_signature(const perk_sig *scheme) {
    return scheme->signature_bytes - scheme->signature_slack;
}

workspace workspace_to_verify(const perk_sig *scheme) {
    const perk_sig_signer *signer = signer_of(scheme);
    const size_t size = signer ? signer->workspace_max[PERK_VERIFY] : scheme->workspace_min;
    return (workspace){allocate(size), size};
}
