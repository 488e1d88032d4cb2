/* What the driver's two halves share. */
#ifndef PERK_SIG_INPUT_H
#define PERK_SIG_INPUT_H

#include "sig.h"

/* Keeps `result` unless there has been an error already. Returns what is kept. */
static inline int perk_sig_note(perk_sig_input *in, int result) {
    if (in->result == PERK_OK) in->result = result;
    return in->result;
}

/* Calls the request's `progress`, unless there has been an error. Returns the error that is kept.
 */
#if PERK_CALLBACKS
int perk_sig_report(perk_sig_input *in);
#else
#define perk_sig_report(in) ((in)->result)
#endif

#endif
