#include "../include/count_hashing.h"
#include "aes-publicinputs.h"
#include "fips197.h"
#include "nistseedexpander.h"
#include "offered.h"

static void ecb(uint8_t *out, const uint8_t *in, size_t blocks, const uint32_t *schedule,
                size_t key_bytes) {
    for (size_t at = 0; at < blocks * AES_BLOCKBYTES; at += AES_BLOCKBYTES)
        cipher(out + at, in + at, schedule, key_bytes);
}

static void ctr(uint8_t *out, size_t size, const uint8_t *nonce, const uint32_t *schedule,
                size_t key_bytes) {
    uint8_t counter[AES_BLOCKBYTES] = {0};
    memcpy(counter, nonce, AESCTR_NONCEBYTES);
    for (; size >= AES_BLOCKBYTES; size -= AES_BLOCKBYTES, out += AES_BLOCKBYTES) {
        cipher(out, counter, schedule, key_bytes);
        increment(counter + AESCTR_NONCEBYTES, AES_BLOCKBYTES - AESCTR_NONCEBYTES);
    }
    if (!size) return;
    cipher(counter, counter, schedule, key_bytes);
    memcpy(out, counter, size);
}

#define DEFINE_AES(name, suffix, key_bytes)                                                        \
    OFFERED void name##_ecb_keyexp##suffix(name##ctx *context, const uint8_t *key) {               \
        COUNT_AS_HASHING(key_expansion(context->sk_exp, key, key_bytes));                          \
    }                                                                                              \
    OFFERED void name##_ctr_keyexp##suffix(name##ctx *context, const uint8_t *key) {               \
        COUNT_AS_HASHING(key_expansion(context->sk_exp, key, key_bytes));                          \
    }                                                                                              \
    OFFERED void name##_ecb##suffix(uint8_t *out, const uint8_t *in, size_t blocks,                \
                                    const name##ctx *context) {                                    \
        COUNT_AS_HASHING(ecb(out, in, blocks, context->sk_exp, key_bytes));                        \
    }                                                                                              \
    OFFERED void name##_ctr##suffix(uint8_t *out, size_t size, const uint8_t *nonce,               \
                                    const name##ctx *context) {                                    \
        COUNT_AS_HASHING(ctr(out, size, nonce, context->sk_exp, key_bytes));                       \
    }                                                                                              \
    OFFERED void name##_ctx_release##suffix(name##ctx *context) {                                  \
        (void)context;                                                                             \
    }

DEFINE_AES(aes128, , AES128_KEYBYTES)
DEFINE_AES(aes192, , AES192_KEYBYTES)
DEFINE_AES(aes256, , AES256_KEYBYTES)
DEFINE_AES(aes128, _publicinputs, AES128_KEYBYTES)
DEFINE_AES(aes192, _publicinputs, AES192_KEYBYTES)
DEFINE_AES(aes256, _publicinputs, AES256_KEYBYTES)

enum { DIVERSIFIER_BYTES = 8 };

OFFERED int seedexpander_init(AES_XOF_struct *context, const uint8_t *seed,
                              const uint8_t *diversifier, size_t limit) {
    if ((uint32_t)limit != limit) return RNG_BAD_MAXLEN;
    *context = (AES_XOF_struct){.buffer_pos = AES_BLOCKBYTES, .length_remaining = limit};
    memcpy(context->key, seed, sizeof context->key);
    memcpy(context->ctr, diversifier, DIVERSIFIER_BYTES);
    for (size_t i = 0; i < 4; i++)
        context->ctr[DIVERSIFIER_BYTES + i] = (uint8_t)(limit >> (24 - 8 * i));
    return RNG_SUCCESS;
}

static void expand(AES_XOF_struct *context, uint8_t *out, size_t size) {
    aes256ctx aes;
    if (size > AES_BLOCKBYTES - context->buffer_pos)
        key_expansion(aes.sk_exp, context->key, AES256_KEYBYTES);
    for (size_t i = 0; i < size; i++) {
        if (context->buffer_pos == AES_BLOCKBYTES) {
            cipher(context->buffer, context->ctr, aes.sk_exp, AES256_KEYBYTES);
            increment(context->ctr + AESCTR_NONCEBYTES, AES_BLOCKBYTES - AESCTR_NONCEBYTES);
            context->buffer_pos = 0;
        }
        out[i] = context->buffer[context->buffer_pos++];
    }
}

OFFERED int seedexpander(AES_XOF_struct *context, uint8_t *out, size_t size) {
    if (!out) return RNG_BAD_OUTBUF;
    if (size >= context->length_remaining) return RNG_BAD_REQ_LEN;
    context->length_remaining -= size;
    COUNT_AS_HASHING(expand(context, out, size));
    return RNG_SUCCESS;
}
