/* The subcommands. Each returns on success, with its outputs written but not yet committed. */
#ifndef PERK_CLI_COMMANDS_H
#define PERK_CLI_COMMANDS_H

#include "keys.h"
#include "schemes.h"
#include "verifying.h"

/* key_commands.c */
void run_list(const arguments *given);
void run_keygen(const arguments *given);
void run_import(const arguments *given);
void run_public_key(const arguments *given);
void run_export(const arguments *given);

/* signature_commands.c */
void run_sign(const arguments *given);
void run_verify(const arguments *given);
void run_convert(const arguments *given);

/* The key of -k, and its signature of bytes in memory. */
const key_file *load_signing_key(const arguments *given);
raw_file sign_bytes(const key_file *key, const raw_file *message);

/* Fails unless a conversion of the signature in the file `name` gave PERK_OK. */
void require_well_formed(int result, const char *name, const perk_sig *scheme);

/* stream_commands.c */
void run_to_stream(const arguments *given);
void run_from_stream(const arguments *given);
void run_verify_stream(const arguments *given);

/* image_commands.c */
void run_image_sign(const arguments *given);
void run_image_message(const arguments *given);
void run_image_attach(const arguments *given);
void run_image_verify(const arguments *given);
void run_image_show(const arguments *given);

#endif
