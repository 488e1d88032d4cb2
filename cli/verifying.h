/* What the commands that verify have in common. */
#ifndef PERK_CLI_VERIFYING_H
#define PERK_CLI_VERIFYING_H

#include "arguments.h"
#include "input.h"
#include "key_file.h"
#include "output.h"
#include "raw_file.h"

/* With the context of --context or --context-hex, and a workspace. `key` may be null. */
perk_sig_request load_request(const arguments *given, const perk_sig *scheme, const key_file *key);

/* Reads a message to its end, copies it to `copy` unless that is null, verifies it if the request
 * has a key, and returns its size. */
uint64_t pass_message_for_hint(const input *message, output *copy, const raw_file *signature,
                               const perk_sig_request *request, uint8_t *hint);
#define pass_message(...) pass_message_for_hint(__VA_ARGS__, NULL)

/* The end of a sentence that calls a signature invalid, since a wrong context looks the same. */
const char *context_remark(const perk_sig_request *request);

void print_valid(const char *name, const perk_sig *scheme);

#endif
