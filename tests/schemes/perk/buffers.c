/* Awkward buffers, through the NIST API and perk.h, for the scheme of api.h. Sends what it signs.
 * "message.bin" holds a megabyte. */
#include <string.h>

#include "api.h"
#include "hal.h"
#include "perk.h"

#define REQUIRE(condition) ((condition) ? (void)0 : hal_fail("failed: " #condition))

enum { BIG = 1000000, SMALL = 59, SM_BYTES = CRYPTO_BYTES + SMALL };

__asm__(".pushsection .rodata\n big: .incbin \"message.bin\"\n .popsection");
extern const uint8_t big[BIG];

/* Each is used from its second byte on, which is at an odd address. */
static _Alignas(8) uint8_t pk_room[1 + CRYPTO_PUBLICKEYBYTES], sk_room[1 + CRYPTO_SECRETKEYBYTES];
static _Alignas(8) uint8_t sm_room[1 + SM_BYTES], m_room[1 + SMALL];
static _Alignas(8) uint8_t workspace_room[1 + PERK_ANY_WORKSPACE_MIN];
static uint8_t *const pk = pk_room + 1, *const sk = sk_room + 1, *const sm = sm_room + 1;
static uint8_t *const m = m_room + 1, *const workspace = workspace_room + 1;
static int generator_works = 1;

/* Stuck: every draw counts up from its own size. */
int randombytes(uint8_t *out, size_t size) {
    for (size_t i = 0; i < size; i++) out[i] = (uint8_t)(size + i);
    return generator_works ? 0 : -1;
}

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    return randombytes(out, size);
}

static int is_zero(const uint8_t *bytes, size_t size) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void soil(void) {
    memset(sm_room, 0xFF, sizeof sm_room);
    memset(workspace_room, 0xFF, sizeof workspace_room);
}

static void sign_in_place(size_t at, size_t size) {
    size_t length = SIZE_MAX;
    soil();
    memcpy(sm + at, big, size);
    REQUIRE(crypto_sign(sm, &length, sm + at, size, sk) == 0 && length == CRYPTO_BYTES + size);
    hal_send_hex(sm, length);
    REQUIRE(crypto_sign_verify(sm, CRYPTO_BYTES, big, size, pk) == 0);
    REQUIRE(crypto_sign_open(sm, &length, sm, length, pk) == 0);
    REQUIRE(length == size && memcmp(sm, big, size) == 0);
}

static void fail_cleanly(void) {
    size_t length;
    REQUIRE(crypto_sign(sm, &length, big, SMALL, sk) == 0);
    REQUIRE(crypto_sign_open(m, &length, sm, SM_BYTES, pk) == 0 && memcmp(m, big, SMALL) == 0);
    sm[SM_BYTES - 1] ^= 1;
    memset(m, 0xFF, SMALL);
    REQUIRE(crypto_sign_open(m, &length, sm, SM_BYTES, pk) == PERK_ERR_SIGNATURE);
    REQUIRE(length == 0 && is_zero(m, SMALL));
    REQUIRE(crypto_sign_open(m, &length, sm, CRYPTO_BYTES - 1, pk) == PERK_ERR_SIGNATURE);
    REQUIRE(crypto_sign_open(m, NULL, sm, SM_BYTES, pk) == PERK_ERR_ARGUMENT);
    REQUIRE(crypto_sign_open(NULL, &length, sm, SM_BYTES, pk) == PERK_ERR_ARGUMENT);
    REQUIRE(crypto_sign(sm, NULL, big, SMALL, sk) == PERK_ERR_ARGUMENT && is_zero(sm, SM_BYTES));
    REQUIRE(crypto_sign(sm, &length, NULL, SMALL, sk) == PERK_ERR_ARGUMENT);
    REQUIRE(crypto_sign(sm, &length, big, SIZE_MAX, sk) == PERK_ERR_ARGUMENT);

    generator_works = 0;
    soil();
    length = 1;
    REQUIRE(crypto_sign(sm, &length, big, SMALL, sk) == PERK_ERR_RANDOM);
    REQUIRE(length == 0 && is_zero(sm, SM_BYTES));
    REQUIRE(crypto_sign_keypair(pk, sk) == PERK_ERR_RANDOM);
    REQUIRE(is_zero(pk, CRYPTO_PUBLICKEYBYTES) && is_zero(sk, CRYPTO_SECRETKEYBYTES));
}

/* From 0 to 1,023 bytes, as the message's own bytes have it. */
static size_t piece_at(size_t at, size_t turn) {
    size_t size = (big[turn] | (size_t)big[turn + 1] << 8) % 1024;
    return size < BIG - at ? size : BIG - at;
}

static void sign_in_pieces(const perk_scheme *scheme) {
    perk_sign_context signing;
    perk_verify_context verifying;
    soil();
    REQUIRE(perk_sign(scheme, sm, CRYPTO_BYTES, big, BIG, sk, CRYPTO_SECRETKEYBYTES, draw, NULL,
                      workspace, PERK_ANY_WORKSPACE_MIN) == PERK_OK);
    hal_send_hex(sm, CRYPTO_BYTES);

    soil();
    REQUIRE(perk_sign_init(&signing, scheme, draw, NULL) == PERK_OK);
    for (size_t at = 0, turn = 0; at < BIG; at += piece_at(at, turn++))
        REQUIRE(perk_sign_update(&signing, big + at, piece_at(at, turn)) == PERK_OK);
    REQUIRE(perk_sign_final(&signing, sm, CRYPTO_BYTES, sk, CRYPTO_SECRETKEYBYTES, workspace,
                            PERK_ANY_WORKSPACE_MIN) == PERK_OK);
    hal_send_hex(sm, CRYPTO_BYTES);

    REQUIRE(perk_verify_init(&verifying, scheme, sm, CRYPTO_BYTES) == PERK_OK);
    for (size_t at = 0, turn = 99; at < BIG; at += piece_at(at, turn++))
        REQUIRE(perk_verify_update(&verifying, big + at, piece_at(at, turn)) == PERK_OK);
    REQUIRE(perk_verify_final(&verifying, pk, CRYPTO_PUBLICKEYBYTES, workspace,
                              PERK_ANY_WORKSPACE_MIN) == PERK_OK);
}

int main(void) {
    hal_setup(CLOCK_FAST);
    memset(pk_room, 0xFF, sizeof pk_room);
    memset(sk_room, 0xFF, sizeof sk_room);
    REQUIRE(crypto_sign_keypair(pk, sk) == 0);
    hal_send_hex(sk, CRYPTO_SECRETKEYBYTES);
    sign_in_place(0, 0);
    sign_in_place(0, SMALL);
    sign_in_place(CRYPTO_BYTES - 5, SMALL);
    sign_in_pieces(&PERK_NIST_SCHEME);
    fail_cleanly();
    return 0;
}
