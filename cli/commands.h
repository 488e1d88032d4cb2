/* The subcommands. Each returns on success, with its outputs written but not yet committed. */
#ifndef PERK_CLI_COMMANDS_H
#define PERK_CLI_COMMANDS_H

#include "input.h"
#include "keys.h"
#include "schemes.h"
#include "signature_file.h"

/* key_commands.c */
void run_list(const arguments *given);
void run_keygen(const arguments *given);
void run_public_key(const arguments *given);
void run_export(const arguments *given);

/* signature_commands.c */
void run_sign(const arguments *given);
void run_verify(const arguments *given);
void run_convert(const arguments *given);

/* Reads a message to its end, copies it to `copy`, verifies it under `key`, and returns its size.
 * Either of the two may be null. */
uint64_t pass_message(const input *message, output *copy, const signature_file *signature,
                      const key_file *key);

void print_valid(const char *name, const perk_scheme *scheme);

/* Fails unless a conversion of the signature in the file `name` gave PERK_OK. */
void require_well_formed(int result, const char *name, const perk_scheme *scheme);

/* stream_commands.c */
void run_to_stream(const arguments *given);
void run_from_stream(const arguments *given);
void run_verify_stream(const arguments *given);

#endif
