/* What the commands that verify have in common. */
#ifndef PERK_CLI_VERIFYING_H
#define PERK_CLI_VERIFYING_H

#include "key_file.h"
#include "message.h"

/* With the context of --context or --context-hex, and a workspace. `key` may be null. */
perk_sig_request load_request(const arguments *given, const perk_sig *scheme, const key_file *key);

/* Reads the message to its end, and writes the family's hint unless `hint` is null. */
void require_valid(const perk_sig_request *request, const raw_file *signature,
                   const message_file *message, uint8_t *hint);

/* The end of a sentence that calls a signature invalid, since a wrong context looks the same. */
const char *context_remark(const perk_sig_request *request);

void print_valid(const char *name, const perk_sig *scheme);

#endif
