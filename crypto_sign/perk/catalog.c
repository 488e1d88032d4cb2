/* The list of schemes. It is a file of its own so that only those who search it link them all. */
#include "scheme.h"

#define SCHEMES(SET, set) PERK_FOUR_ADDRESSES(SET, perk_##set)
static const perk_scheme *const schemes[] = {PERK_EACH_SET(SCHEMES)};

const perk_scheme *perk_scheme_at(size_t index) {
    for (size_t i = 0; i < sizeof schemes / sizeof(const perk_scheme *); i++)
        if (schemes[i] && index-- == 0) return schemes[i];
    return NULL;
}

const perk_scheme *perk_scheme_named(const char *name) {
    for (size_t index = 0; name && perk_scheme_at(index); index++) {
        const perk_scheme *scheme = perk_scheme_at(index);
        size_t i = 0;
        while (name[i] && name[i] == scheme->name[i]) i++;
        if (name[i] == scheme->name[i]) return scheme;
    }
    return NULL;
}
