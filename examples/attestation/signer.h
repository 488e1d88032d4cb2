/* The device's key. The build links with_perk.c or with_ml_dsa.c. Results are the library's. */
#ifndef SIGNER_H
#define SIGNER_H

#include <perk_base.h>

/* Keeps the secret key, and gives the public key to `send`. */
int signer_make_key(perk_write_fn send, perk_progress_fn breathe);

int signer_sign(const uint8_t *message, size_t size, perk_write_fn send, perk_progress_fn breathe);

void signer_forget_key(void);

#endif
