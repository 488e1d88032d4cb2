/* PERK for the workstation's tools. */
#include "../../common/verify/family.h"
#include "scheme.h"
#include "sig_hooks.h"

#define SCHEMES(SET, set) PERK_FOUR_ADDRESSES(SET, perk_sig_perk_##set)
#define SIGNERS(SET, set) PERK_FOUR_ADDRESSES(SET, perk_signer_perk_##set)
static const perk_sig *const schemes[] = {PERK_EACH_SET(SCHEMES)};
static const perk_sig_signer *const signers[] = {PERK_EACH_SET(SIGNERS)};

static int reorder(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream) {
    const size_t size = scheme->signature_bytes;
    return to_stream ? perk_to_stream_order(scheme->parameters, out, size, in, size)
                     : perk_from_stream_order(scheme->parameters, out, size, in, size);
}

const perk_sig_family perk_sig_family_perk = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "research",
    .signers = signers,
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_KEY, PERK_SIG_REST},
    .reorder = reorder,
};
