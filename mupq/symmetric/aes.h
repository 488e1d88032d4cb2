/* AES encryption under pqm4's names. Unlike pqm4's, it is NOT constant-time: see fips197.h. */
#ifndef AES_H
#define AES_H

#include <stdint.h>
#include <stdlib.h>

#define AES128_KEYBYTES 16
#define AES192_KEYBYTES 24
#define AES256_KEYBYTES 32
#define AESCTR_NONCEBYTES 12
#define AES_BLOCKBYTES 16

typedef struct {
    uint32_t sk_exp[44];
} aes128ctx;

typedef struct {
    uint32_t sk_exp[52];
} aes192ctx;

typedef struct {
    uint32_t sk_exp[60];
} aes256ctx;

/* CTR writes the key stream: the nonce, with a big-endian count of blocks from 0, encrypted. */
#define AES_DECLARE(name, suffix)                                                                  \
    void name##_ecb_keyexp##suffix(name##ctx *context, const uint8_t *key);                        \
    void name##_ctr_keyexp##suffix(name##ctx *context, const uint8_t *key);                        \
    void name##_ecb##suffix(uint8_t *out, const uint8_t *in, size_t blocks,                        \
                            const name##ctx *context);                                             \
    void name##_ctr##suffix(uint8_t *out, size_t size, const uint8_t *nonce,                       \
                            const name##ctx *context);                                             \
    void name##_ctx_release##suffix(name##ctx *context)

AES_DECLARE(aes128, );
AES_DECLARE(aes192, );
AES_DECLARE(aes256, );

#endif
