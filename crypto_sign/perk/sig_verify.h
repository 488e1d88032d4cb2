#ifndef PERK_SIG_VERIFY_H
#define PERK_SIG_VERIFY_H

#include "../../common/verify/sig.h"

/* The `verify` of every PERK descriptor, whose `parameters` is the perk_scheme. */
int perk_sig_run_perk(perk_sig_input *in, void *workspace);

#endif
