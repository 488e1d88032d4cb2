/* Making keys and signatures, through perk_signing.h. */
#ifndef PERK_CLI_SIGNING_H
#define PERK_CLI_SIGNING_H

#include "arguments.h"
#include "key_file.h"

/* Fails, with what to sign with instead, unless the command signs with this scheme. */
void require_signer(const arguments *given, const perk_sig *scheme, const char *subject);

/* To follow such advice: the steps that sign an image elsewhere, or "" for another command. */
const char *advise_image_steps(const arguments *given);

void make_keys(const perk_sig *scheme, uint8_t *public_key, uint8_t *secret_key);

/* ML-DSA's expanded key. */
const uint8_t *expand_seed(const perk_sig *scheme, const uint8_t *seed);

/* For an expanded key that public_key_of() refuses: 1 if s1 and s2 are not the cause. */
int is_in_range(const key_file *key);

/* Derives it unless the key has it. Null if a secret key is damaged. */
const uint8_t *public_key_of(const key_file *key);

/* Signs what `message` gives until it answers 0. It may be read twice, and is called `name`.
 * The context is that of `verifier`, the request that would check the signature. */
raw_file sign_message(const key_file *key, const perk_sig_request *verifier,
                      const perk_reader *message, const char *name);

raw_file sign_bytes(const key_file *key, const perk_sig_request *verifier, const raw_file *message);

#endif
