#include "schemes.h"

#include <string.h>

#include "process.h"

/* A larger workspace would save milliseconds, and cost megabytes. */
#define WORKSPACE_LIMIT ((size_t)1 << 20)

const perk_scheme *load_scheme(const char *name) {
    const perk_scheme *scheme = perk_scheme_named(name);
    if (!scheme) fail(name, "unknown scheme; 'perk list' shows the known ones");
    return scheme;
}

const perk_scheme *twin_of(const perk_scheme *scheme) {
    char *name = concatenate(perk_scheme_name(scheme), "-qo");
    char *doubled = strstr(name, "-qo-qo");
    if (doubled) *doubled = '\0';
    return load_scheme(name);
}

const char *advise_twin(const perk_scheme *scheme) {
    return concatenate("try -s ", perk_scheme_name(twin_of(scheme)));
}

workspace workspace_for(const perk_scheme *scheme, perk_operation operation) {
    size_t size = perk_workspace_max(scheme, operation);
    if (size > WORKSPACE_LIMIT) size = WORKSPACE_LIMIT;
    return (workspace){allocate(size), size};
}
