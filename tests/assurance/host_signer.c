/* Makes a key and signs with it, with the secrets undefined as far as Valgrind knows.
 * Usage: host_signer [--leak] (SCHEME ROUNDS DEPTH PERCENT_OF_SPARE_WORKSPACE)... */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

#include "reduce.h"

typedef struct {
    size_t seed_bytes;
    unsigned draws;
} generator;

static void require(int condition, const char *what) {
    if (condition) return;
    (void)fprintf(stderr, "failed: %s\n", what);
    exit(2);
}

/* The first draw is the public seed. The later ones start with a secret seed. */
static int draw(void *user, uint8_t *out, size_t size) {
    generator *state = user;
    for (size_t i = 0; i < size; i++) out[i] = (uint8_t)(i * 29 + state->draws);
    if (state->draws++) (void)VALGRIND_MAKE_MEM_UNDEFINED(out, state->seed_bytes);
    return 0;
}

static int take(void *user, const uint8_t *piece, size_t size) {
    (void)VALGRIND_CHECK_MEM_IS_DEFINED(piece, size); /* or a secret goes out */
    *(size_t *)user += size;
    return 0;
}

static uint8_t *workspace(const perk_scheme *scheme, perk_operation operation, size_t percent,
                          size_t *size) {
    size_t least = perk_workspace_min(scheme, operation);
    *size = least + (perk_workspace_max(scheme, operation) - least) * percent / 100;
    return calloc(*size, 1);
}

static void release(uint8_t *memory, size_t size) {
    (void)VALGRIND_CHECK_MEM_IS_DEFINED(memory, size); /* or a secret is left in it */
    free(memory);
}

static void exercise(const perk_scheme *scheme, size_t percent, int leak) {
    static const uint8_t message[] = "a message";
    static uint8_t pk[PERK_MAX_PUBLIC_KEY_BYTES], sk[PERK_MAX_SECRET_KEY_BYTES];
    static uint8_t signature[PERK_MAX_SIGNATURE_BYTES];
    const size_t pk_size = perk_public_key_bytes(scheme), sk_size = perk_secret_key_bytes(scheme);
    const size_t signature_size = perk_signature_bytes(scheme);
    generator random = {perk_seed_bytes(scheme), 0};
    size_t size;

    uint8_t *memory = workspace(scheme, PERK_KEYGEN, percent, &size);
    require(!perk_keygen(scheme, pk, pk_size, sk, sk_size, draw, &random, memory, size), "keygen");
    require(!perk_check_secret_key(scheme, sk, sk_size, memory, size), "key check");
    release(memory, size);
    if (leak && sk[0] & 1) (void)puts("odd"); /* planted */

    memory = workspace(scheme, PERK_SIGN, percent, &size);
    require(!perk_sign(scheme, signature, signature_size, message, sizeof message, sk, sk_size,
                       draw, &random, memory, size),
            "signing");
    release(memory, size);

    perk_sign_context context;
    size_t written = 0;
    memory = workspace(scheme, PERK_SIGN_WRITER, percent, &size);
    require(!perk_sign_init(&context, scheme, draw, &random) &&
                !perk_sign_final_writer(&context, take, &written, sk, sk_size, memory, size) &&
                written == signature_size,
            "signing to a writer");
    release(memory, size);

    memory = workspace(scheme, PERK_VERIFY, percent, &size);
    require(!perk_verify(scheme, signature, signature_size, message, sizeof message, pk, pk_size,
                         memory, size),
            "verifying");
    free(memory);
    (void)puts(perk_scheme_name(scheme));
}

static unsigned number(const char *text) {
    return (unsigned)strtoul(text, NULL, 10);
}

int main(int argc, char **argv) {
    int leak = argc > 1 && strcmp(argv[1], "--leak") == 0;
    for (int i = 1 + leak; i + 3 < argc; i += 4) {
        perk_scheme scheme;
        const perk_scheme *full = perk_scheme_named(argv[i]);
        require(full != NULL, argv[i]);
        reduce_scheme(&scheme, full, number(argv[i + 1]), number(argv[i + 2]));
        exercise(&scheme, number(argv[i + 3]), leak);
    }
    return 0;
}
