#ifndef CRYPTO_HASHBLOCKS_SHA512_H
#define CRYPTO_HASHBLOCKS_SHA512_H

/* Takes SHA-512's state, 64 big-endian bytes, through the whole blocks of `in`. Returns the number
 * of bytes left over. */
int crypto_hashblocks_sha512(unsigned char *state, const unsigned char *in,
                             unsigned long long size);

#endif
