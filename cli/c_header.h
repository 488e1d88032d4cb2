/* The headers that `perk export` writes. */
#ifndef PERK_CLI_C_HEADER_H
#define PERK_CLI_C_HEADER_H

#include "output.h"
#include "perk_sig.h"

/* Fails unless an array of this name is valid C and C++. */
void c_header_check_name(const char *name);

/* `what` starts the comment at its top. Of `request` it takes the scheme and any context. */
void c_header_print(output *out, const char *name, const char *what,
                    const perk_sig_request *request, const uint8_t *bytes, size_t size);

#endif
