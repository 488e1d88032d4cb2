/* PERK for the workstation's tools. */
#include "../../common/sig.h"
#include "catalog.h"
#include "perk.h"
#include "perk_sig_perk.h"

static const perk_sig *const schemes[] = {PERK_CATALOG(perk_sig_perk_)};

static int reorder(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream) {
    const size_t size = scheme->signature_bytes;
    return to_stream ? perk_to_stream_order(scheme->parameters, out, size, in, size)
                     : perk_from_stream_order(scheme->parameters, out, size, in, size);
}

const perk_sig_family perk_sig_family_perk = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "research",
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_KEY, PERK_SIG_REST},
    .reorder = reorder,
};
