/* What PERK gives the two drivers. A descriptor's `parameters` is the perk_scheme. */
#ifndef PERK_SIG_HOOKS_H
#define PERK_SIG_HOOKS_H

#include "../../common/sign/signing.h"
#include "perk_sig_perk.h"

int perk_sig_run_perk(perk_sig_input *in, void *workspace);
int perk_sig_read_perk_key(perk_sig_input *in, void *workspace);
extern const perk_signing_family perk_signing_perk;

#endif
