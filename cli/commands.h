/* The subcommands. Each returns on success, with its outputs written but not yet committed. */
#ifndef PERK_CLI_COMMANDS_H
#define PERK_CLI_COMMANDS_H

#include "keys.h"
#include "schemes.h"
#include "verifying.h"

command_fn run_list, run_keygen, run_import, run_public_key, run_export; /* key_commands.c */
command_fn run_sign, run_verify, run_convert;                            /* signature_commands.c */
command_fn run_to_stream, run_from_stream, run_verify_stream;            /* stream_commands.c */
command_fn run_image_sign, run_image_message, run_image_attach;          /* image_commands.c */
command_fn run_image_verify, run_image_show;

/* The key of -k. */
const key_file *load_signing_key(const arguments *given);

/* Fails unless a conversion of the signature in the file `name` gave PERK_OK. */
void require_well_formed(int result, const char *name, const perk_sig *scheme);

#endif
