/* What the driver's two halves share. */
#ifndef PERK_SIG_INPUT_H
#define PERK_SIG_INPUT_H

#include "sig.h"

/* The result that stops a family once the key's digest is all that was wanted. */
#define PERK_SIG_DIGEST_WRITTEN 1

/* Keeps `result` unless there has been an error already. Returns what is kept. */
static inline int perk_sig_note(perk_sig_input *in, int result) {
    if (in->result == PERK_OK) in->result = result;
    return in->result;
}

/* Calls the request's `progress`, unless there has been an error. Returns the error that is kept.
 */
int perk_sig_report(perk_sig_input *in);

#endif
