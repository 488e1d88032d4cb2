/* Sends each hash and cipher that a dropped-in folder is offered, computed in each way there is. */
#include <string.h>

#include "aes-publicinputs.h"
#include "aes.h"
#include "compat.h"
#include "crypto_declassify.h"
#include "crypto_hashblocks_sha512.h"
#include "fips202.h"
#include "hal.h"
#include "keccakf1600.h"
#include "nistseedexpander.h"
#include "sha2.h"
#include "sp800-185.h"

static uint8_t in[512], out[257 * AES_BLOCKBYTES + 1];

static void send(size_t size) {
    hal_send_hex(out, size);
    memset(out, 0, sizeof out);
}

#define ABSORB_IN_HALVES(name)                                                                     \
    name##incctx first, copy;                                                                      \
    name##_inc_init(&first);                                                                       \
    name##_inc_absorb(&first, in, size / 2);                                                       \
    name##_inc_ctx_clone(&copy, &first);                                                           \
    name##_inc_ctx_release(&first);                                                                \
    name##_inc_absorb(&copy, in + size / 2, size - size / 2)

#define SEND_SHAKE(name, rate)                                                                     \
    do {                                                                                           \
        const size_t bytes = 2 * (size_t)(rate);                                                   \
        name(out, bytes, in, size);                                                                \
        send(bytes);                                                                               \
        name##ctx whole, twin;                                                                     \
        name##_absorb(&whole, in, size);                                                           \
        name##_squeezeblocks(out, 1, &whole);                                                      \
        name##_ctx_clone(&twin, &whole);                                                           \
        name##_ctx_release(&whole);                                                                \
        name##_squeezeblocks(out + (rate), 1, &twin);                                              \
        send(bytes);                                                                               \
        ABSORB_IN_HALVES(name);                                                                    \
        name##_inc_finalize(&copy);                                                                \
        name##_inc_squeeze(out, 5, &copy);                                                         \
        name##_inc_squeeze(out + 5, bytes - 5, &copy);                                             \
        send(bytes);                                                                               \
    } while (0)

#define SEND_SHA3(name, bytes)                                                                     \
    do {                                                                                           \
        name(out, in, size);                                                                       \
        send(bytes);                                                                               \
        ABSORB_IN_HALVES(name);                                                                    \
        name##_inc_finalize(out, &copy);                                                           \
        send(bytes);                                                                               \
    } while (0)

/* The name is the input's first bytes; the custom string is all of it. */
#define SEND_CSHAKE(name, shake, rate)                                                             \
    do {                                                                                           \
        const size_t bytes = 2 * (size_t)(rate);                                                   \
        name(out, bytes, in, size % 5, in, size, in, size);                                        \
        send(bytes);                                                                               \
        shake##incctx first, copy;                                                                 \
        name##_inc_init(&first, in, size % 5, in, size);                                           \
        name##_inc_absorb(&first, in, size / 2);                                                   \
        name##_inc_ctx_clone(&copy, &first);                                                       \
        name##_inc_ctx_release(&first);                                                            \
        name##_inc_absorb(&copy, in + size / 2, size - size / 2);                                  \
        name##_inc_finalize(&copy);                                                                \
        name##_inc_squeeze(out, 5, &copy);                                                         \
        name##_inc_squeeze(out + 5, bytes - 5, &copy);                                             \
        send(bytes);                                                                               \
        name##_simple(out, bytes, 0x0201, in, size);                                               \
        send(bytes);                                                                               \
        shake##ctx whole;                                                                          \
        name##_simple_absorb(&whole, 0x0201, in, size);                                            \
        name##_simple_squeezeblocks(out, 2, &whole);                                               \
        send(bytes);                                                                               \
    } while (0)

#define SEND_SHA2(name, block, bytes)                                                              \
    do {                                                                                           \
        name(out, in, size);                                                                       \
        send((bytes) + 1);                                                                         \
        name##ctx first, copy;                                                                     \
        name##_inc_init(&first);                                                                   \
        name##_inc_blocks(&first, in, size / (block));                                             \
        name##_inc_ctx_clone(&copy, &first);                                                       \
        name##_inc_ctx_release(&first);                                                            \
        name##_inc_finalize(out, &copy, in + size - size % (block), size % (block));               \
        send((bytes) + 1);                                                                         \
    } while (0)

/* The longest stream carries out of the counter's last byte. */
#define SEND_AES(name, suffix)                                                                     \
    do {                                                                                           \
        name##ctx##suffix context;                                                                 \
        name##_ecb_keyexp##suffix(&context, in + 1);                                               \
        name##_ecb##suffix(out, in + 3, 5, &context);                                              \
        send(5 * (size_t)AES_BLOCKBYTES);                                                          \
        name##_ctx_release##suffix(&context);                                                      \
        name##_ctr_keyexp##suffix(&context, in + 1);                                               \
        name##_ctr##suffix(out, 21, in + 100, &context);                                           \
        send(22);                                                                                  \
        name##_ctr##suffix(out, sizeof out - 1, in + 100, &context);                               \
        hal_send_hex(out + sizeof out - 33, 33);                                                   \
        memset(out, 0, sizeof out);                                                                \
        name##_ctx_release##suffix(&context);                                                      \
    } while (0)

static void send_number(int number) {
    out[0] = (uint8_t)number;
    send(1);
}

/* Some folders skip output by permuting a context themselves, and setting what is left of it. */
static void send_from_inside_a_context(void) {
    shake128incctx state;
    shake128_inc_init(&state);
    shake128_inc_absorb(&state, in, 3);
    send_number((int)state.ctx[25]);
    shake128_inc_finalize(&state);
    shake128_inc_squeeze(out, 8, &state);
    send_number((int)state.ctx[25]);
    KeccakF1600_StatePermute(state.ctx);
    state.ctx[25] = SHAKE128_RATE - 11;
    shake128_inc_squeeze(out, 16, &state);
    send(16);
}

static void send_the_permutation(void) {
    uint64_t state[25] = {0};
    KeccakF1600_StateXORBytes(state, in, 0, 3);
    KeccakF1600_StateXORBytes(state, in + 3, 3, 2);
    KeccakF1600_StateXORBytes(state, in + 5, 5, 195);
    KeccakF1600_StatePermute(state);
    KeccakF1600_StateExtractBytes(state, out, 0, 3);
    KeccakF1600_StateExtractBytes(state, out + 3, 3, 2);
    KeccakF1600_StateExtractBytes(state, out + 5, 5, 195);
    send(201);
}

/* A digest is the state after the padded message, so more blocks extend that message. */
static void send_hashblocks(void) {
    const uint8_t blocks[2 * 128 + 7] = {[128] = 0x80, [254] = 0x08}; /* 2,048 bits in all */
    sha512(out, in, 0);
    int left = crypto_hashblocks_sha512(out, blocks, sizeof blocks);
    send(64);
    send_number(left);
}

static void send_seedexpander(void) {
    AES_XOF_struct context;
    send_number(seedexpander_init(&context, in, in + 50, 300));
    int first = seedexpander(&context, out, 5), second = seedexpander(&context, out + 5, 11);
    int third = seedexpander(&context, out + 16, 40);
    send(57);
    send_number(first | second | third);
    send_number(seedexpander(&context, out, 300 - 56));
    send_number(seedexpander(&context, NULL, 1));
}

int main(void) {
    static const uint16_t sizes[] = {0,   55,  56,  71,  72,  104, 111, 112,
                                     127, 128, 135, 136, 157, 168, 300};
    hal_setup(CLOCK_FAST);
    for (size_t i = 0; i < sizeof in; i++) in[i] = (uint8_t)i;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        size_t size = sizes[i];
        SEND_SHAKE(shake128, SHAKE128_RATE);
        SEND_SHAKE(shake256, SHAKE256_RATE);
        SEND_SHA3(sha3_256, 32);
        SEND_SHA3(sha3_384, 48);
        SEND_SHA3(sha3_512, 64);
        SEND_CSHAKE(cshake128, shake128, SHAKE128_RATE);
        SEND_CSHAKE(cshake256, shake256, SHAKE256_RATE);
        SEND_SHA2(sha224, 64, 28);
        SEND_SHA2(sha256, 64, 32);
        SEND_SHA2(sha384, 128, 48);
        SEND_SHA2(sha512, 128, 64);
    }
    SEND_AES(aes128, );
    SEND_AES(aes192, );
    SEND_AES(aes256, );
    SEND_AES(aes128, _publicinputs);
    SEND_AES(aes192, _publicinputs);
    SEND_AES(aes256, _publicinputs);
    send_from_inside_a_context();
    send_the_permutation();
    send_hashblocks();
    send_seedexpander();
    return 0;
}
