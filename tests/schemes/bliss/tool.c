/* Serves the requests that programs.py writes, on the host or on an emulated chip. Each gets a
 * line: the result, and in hex what came out. Buffers have their least size and an odd address. */
#include <string.h>

#include "../../../crypto_sign/bliss/api.h"
#include "../../../crypto_sign/bliss/encoding.h"
#include "../../../crypto_sign/bliss/exponential.h"
#include "../../../crypto_sign/bliss/sampler.h"
#include "../../../crypto_sign/bliss/secret_key.h"
#include "../../support/judge.h"
#include "board.h"

enum { PK = CRYPTO_PUBLICKEYBYTES, SK = CRYPTO_SECRETKEYBYTES, SIG = CRYPTO_BYTES, PAINT = 0xA5 };

typedef struct {
    uint8_t *at;
    size_t size;
} bytes;

static const perk_sig_signer *const signers[] = {
    &perk_signer_bliss_i,        &perk_signer_bliss_i_ber,    &perk_signer_bliss_i_ky,
    &perk_signer_bliss_i_zig128, &perk_signer_bliss_i_zig256, &perk_signer_bliss_i_zig512};
static const perk_sig_signer *signer;
static size_t number;
static bytes first, second, third, out;

static void require(int holds, const char *otherwise) {
    if (!holds) board_print(otherwise);
}

static bytes painted(size_t size) {
    return (bytes){memset(judge_take(size), PAINT, size), size};
}

static uint64_t load(const uint8_t *from, size_t size) {
    uint64_t value = 0;
    while (size--) value = value << 8 | from[size];
    return value;
}

static void store(uint8_t *to, uint64_t value, size_t size) {
    for (; size--; value >>= 8) *to++ = (uint8_t)value;
}

static void load_halfwords(void *to, bytes from) {
    for (size_t i = 0; i < from.size / 2; i++)
        ((uint16_t *)to)[i] = (uint16_t)load(from.at + 2 * i, 2);
}

static void store_halfwords(uint8_t *to, const void *from, size_t count) {
    for (size_t i = 0; i < count; i++) store(to + 2 * i, ((const uint16_t *)from)[i], 2);
}

/* ---- The public functions. `third` is what the generator gives, just once. ---- */

int randombytes(uint8_t *to, size_t size) {
    require(size == third.size, "an unexpected draw\n");
    memcpy(to, third.at, third.size);
    third.size = 0;
    return 0;
}

static int draw(void *user, uint8_t *to, size_t size) {
    require(user == &third, "another user\n");
    return randombytes(to, size);
}

/* With `first` as the secret key, if there is one. */
static perk_signing_request request_to(perk_operation operation, const uint8_t *secret_key) {
    const bytes w = painted(signer->workspace_min[operation]);
    return (perk_signing_request){
        signer, secret_key, first.size, draw, &third, w.at, .workspace_size = w.size};
}

static int keygen(void) {
    const perk_signing_request request = request_to(PERK_KEYGEN, NULL);
    out = painted(SK);
    return perk_sig_keygen(&request, painted(PK).at, PK, out.at, SK);
}

static int check_key(void) {
    const perk_signing_request request = request_to(PERK_KEYGEN, first.at);
    return perk_sig_public_key(&request, painted(PK).at, PK);
}

/* Cuts the output to a length, after which there must be zeros. */
static void keep(size_t size) {
    while (out.size > size && out.at[out.size - 1] == 0) out.size--;
    require(out.size == size, "no zeros after the output\n");
}

static int sign(void) {
    const perk_signing_request request = request_to(PERK_SIGN, first.at);
    size_t size = SIZE_MAX;
    out = painted(SIG);
    const int result = perk_sig_sign(&request, out.at, SIG, &size, second.at, second.size);
    keep(size);
    return result;
}

static int nist_sign(void) {
    size_t size = SIZE_MAX;
    out = painted(SIG + second.size);
    const int result = crypto_sign(out.at, &size, second.at, second.size, first.at);
    keep(size);
    return result;
}

static int nist_verify(void) {
    return crypto_sign_verify(third.at, third.size, second.at, second.size, first.at);
}

static int nist_open(void) {
    enum { SHORTEST = PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES };
    size_t size = SIZE_MAX;
    const bytes room = painted(second.size > SHORTEST ? second.size - SHORTEST : 0);
    const int result = crypto_sign_open(room.at, &size, second.at, second.size, first.at);
    for (size_t i = size; i < room.size; i++)
        require(room.at[i] == PAINT || (result && !room.at[i]), "bytes that are not verified\n");
    out = (bytes){room.at, size};
    return result;
}

/* ---- Single steps. Numbers are little-endian. ---- */

/* `number` values from the key stream of 32 zeros, with `first` in place of its first bytes. */
static int sample(void) {
    static const uint8_t key[BLISS_SEED_BYTES];
    const perk_bliss_sampler *sampler = signer->parameters;
    int16_t *values = (int16_t *)(void *)(judge_take(2 * number + 1) + 1);
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, key, 0);
    memcpy(stream.bytes + stream.at / 8, first.at, first.size);
    sampler->run(sampler, &stream, values, values + number);
    out = painted(2 * number);
    store_halfwords(out.at, values, number);
    return PERK_OK;
}

static int powers(void) {
    out = painted(8 * number);
    for (size_t t = 0; t < number; t++) store(out.at + 8 * t, perk_bliss_power((uint32_t)t), 8);
    return PERK_OK;
}

static int budget(void) {
    out = painted(4);
    store(out.at, perk_bliss_budget(first.at), 4);
    return PERK_OK;
}

static int keeps(void) {
    out = painted(1);
    *out.at = (uint8_t)perk_bliss_keeps(first.at, (int32_t)load(second.at, 4),
                                        (int32_t)load(second.at + 4, 4));
    return PERK_OK;
}

static perk_bliss_attempt attempt __attribute__((aligned(4)));
static perk_bliss_challenge c;

static int oracle(void) {
    perk_sha512 hash;
    load_halfwords(attempt.u, second);
    perk_bliss_oracle(c, &hash, first.at, attempt.u);
    out = painted(sizeof c);
    store_halfwords(out.at, c, BLISS_KAPPA);
    return PERK_OK;
}

static int sparse_product(void) {
    perk_bliss_products products;
    load_halfwords(attempt.y, second);
    load_halfwords(c, third);
    perk_bliss_add_sparse_product(&products, attempt.y, first.at, c, (uint32_t)number);
    out = painted(8 + sizeof attempt.y);
    store(out.at, (uint32_t)products.shift, 4);
    store(out.at + 4, (uint32_t)(products.overlap < 0 ? -products.overlap : products.overlap), 4);
    store_halfwords(out.at + 8, attempt.y, (size_t)2 * BLISS_N);
    return PERK_OK;
}

static int encode(void) {
    load_halfwords(attempt.y, first);
    load_halfwords(attempt.u, second);
    load_halfwords(c, third);
    out = painted(SIG);
    perk_bliss_compress(&attempt);
    out.size = perk_bliss_encode(out.at, attempt.y, c);
    return PERK_OK;
}

/* ---- Requests ---- */

static int (*const operations[])(void) = {keygen,    check_key,      sign,   nist_sign, nist_verify,
                                          nist_open, sample,         powers, budget,    keeps,
                                          oracle,    sparse_product, encode};

static bytes receive(const uint8_t *size) {
    const bytes b = painted((size_t)load(size, 4));
    require(judge_receive(b.at, b.size), "the requests are cut\n");
    return b;
}

static void print_hex(bytes b) {
    for (size_t i = 0; i < 2 * b.size; i++)
        board_put((uint8_t) "0123456789abcdef"[b.at[i / 2] >> (i % 2 ? 0 : 4) & 15]);
}

int main(void) {
    for (uint8_t head[19]; judge_receive(head, sizeof head); judge_release()) {
        signer = signers[head[1]];
        number = (size_t)load(head + 3, 4);
        first = receive(head + 7), second = receive(head + 11), third = receive(head + 15);
        out = (bytes){NULL, 0};
        board_print_number((uint32_t)-operations[head[0]]());
        if (head[2]) { /* printing is slow on a chip */
            perk_sha512 hash;
            perk_sha512_init(&hash);
            perk_sha512_absorb(&hash, out.at, out.size);
            out = painted(PERK_SHA512_BYTES);
            perk_sha512_finish(&hash, out.at, out.size);
        }
        board_put(' ');
        print_hex(out);
        board_put('\n');
    }
    return 0;
}
