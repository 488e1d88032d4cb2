/* The rules of perk_nist.h, for any scheme's api.h. Prints "ok". */
#include <string.h>

#include "../support/check.h"
#include "api.h"

enum { PK = CRYPTO_PUBLICKEYBYTES, SK = CRYPTO_SECRETKEYBYTES, SIG = CRYPTO_BYTES };
enum { MESSAGE = 300, PAINT = 0xA5 };

static uint8_t pk[PK], sk[SK], message[MESSAGE], sm[SIG + MESSAGE];
static struct {
    size_t size[2];
    uint8_t bytes[PK + SK + SIG + MESSAGE];
} out;
static int fails;

int randombytes(uint8_t *to, size_t size) {
    memset(to, 7, size);
    return fails;
}

/* Whether the length is zero unless it was not given, so many bytes are zeros, and the rest is
 * paint. */
static int leaves(int has_length, size_t zeros) {
    int holds = !has_length || out.size[0] == 0;
    for (size_t i = 0; i < sizeof out.bytes; i++) holds &= out.bytes[i] == (i < zeros ? 0 : PAINT);
    memset(&out, PAINT, sizeof out);
    return holds;
}

static void check_signing_errors(void) {
    uint8_t *const to = out.bytes;
    fails = 1;
    CHECK(crypto_sign_keypair(to, to + PK) == PERK_ERR_RANDOM && leaves(0, PK + SK));
    CHECK(crypto_sign_signature(to, out.size, message, MESSAGE, sk) == PERK_ERR_RANDOM &&
          leaves(1, SIG));
    CHECK(crypto_sign(to, out.size, memcpy(to, message, MESSAGE), MESSAGE, sk) == PERK_ERR_RANDOM &&
          leaves(1, sizeof sm));
    fails = 0;
    CHECK(crypto_sign(to, out.size, NULL, MESSAGE, sk) == PERK_ERR_ARGUMENT &&
          leaves(1, sizeof sm));
    CHECK(crypto_sign(to, out.size, message, MESSAGE, NULL) == PERK_ERR_ARGUMENT &&
          leaves(1, sizeof sm));
    CHECK(crypto_sign(to, NULL, message, MESSAGE, sk) == PERK_ERR_ARGUMENT && leaves(0, sizeof sm));
    CHECK(crypto_sign(NULL, out.size, message, MESSAGE, sk) == PERK_ERR_ARGUMENT && leaves(1, 0));
    CHECK(crypto_sign(to, out.size, message, SIZE_MAX - SIG + 1, sk) == PERK_ERR_ARGUMENT &&
          leaves(1, 0));
    CHECK(crypto_sign(to, out.size, message, MESSAGE, to + sizeof sm - 1) == PERK_ERR_ARGUMENT &&
          leaves(1, 0));
    CHECK(crypto_sign((uint8_t *)out.size + 1, out.size, message, MESSAGE, sk) ==
              PERK_ERR_ARGUMENT &&
          out.size[0] && leaves(0, 0));
}

/* What is refused before it is read may leave `m` alone. */
static int refuses(int result, uint8_t *m, size_t *size, const uint8_t *in, size_t in_size,
                   const uint8_t *key) {
    const int holds = crypto_sign_open(m, size, in, in_size, key) == result;
    return holds &&
           leaves(size != NULL, out.bytes[0] ? 0 : MESSAGE - (result == PERK_ERR_SIGNATURE));
}

static void check_opening_errors(size_t whole) {
    uint8_t *const to = out.bytes;
    CHECK(refuses(PERK_ERR_SIGNATURE, to, out.size, sm, whole - 1, pk));
    CHECK(refuses(PERK_ERR_ARGUMENT, to, out.size, sm, whole, NULL));
    CHECK(refuses(PERK_ERR_ARGUMENT, to, NULL, sm, whole, pk));
    CHECK(refuses(PERK_ERR_ARGUMENT, NULL, out.size, sm, whole, pk));
    CHECK(refuses(PERK_ERR_ARGUMENT, to, out.size, NULL, whole, pk));
    CHECK(crypto_sign_open(to + PK - 1, out.size, sm, whole, to) == PERK_ERR_ARGUMENT &&
          leaves(1, 0));
    CHECK(crypto_sign_open((uint8_t *)out.size + 1, out.size, sm, whole, pk) == PERK_ERR_ARGUMENT &&
          out.size[0]);

    const size_t size = whole - MESSAGE;
    CHECK(crypto_sign_verify(sm, size, message, MESSAGE, pk) == PERK_OK);
    CHECK(crypto_sign_verify(NULL, size, message, MESSAGE, pk) == PERK_ERR_ARGUMENT);
    CHECK(crypto_sign_verify(sm, size, NULL, MESSAGE, pk) == PERK_ERR_ARGUMENT);
    CHECK(crypto_sign_verify(sm, size, message, MESSAGE, NULL) == PERK_ERR_ARGUMENT);
}

static void check_in_place(size_t whole) {
    static const size_t offsets[] = {0, 1, SIG - 84, SIG, SIG + MESSAGE - 1};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        uint8_t *m = memcpy(out.bytes + offsets[i], message, MESSAGE);
        CHECK(crypto_sign(out.bytes, out.size, m, MESSAGE, sk) == PERK_OK && *out.size == whole);
        CHECK(!memcmp(out.bytes, sm, whole));
        CHECK(crypto_sign_open(m, out.size, out.bytes, whole, pk) == PERK_OK);
        CHECK(*out.size == MESSAGE && !memcmp(m, message, MESSAGE));
    }
    CHECK(crypto_sign(out.bytes, out.size, NULL, 0, sk) == PERK_OK);
    CHECK(crypto_sign_open(NULL, out.size, out.bytes, *out.size, pk) == PERK_OK && !*out.size);
}

int main(void) {
    size_t whole;
    for (size_t i = 0; i < MESSAGE; i++) message[i] = (uint8_t)(i % 251);
    CHECK(!crypto_sign_keypair(pk, sk) && !crypto_sign(sm, &whole, message, MESSAGE, sk));
    memset(&out, PAINT, sizeof out);
    check_signing_errors();
    check_opening_errors(whole);
    check_in_place(whole);
    PRINT("ok");
    return 0;
}
