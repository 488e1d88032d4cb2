/* Prints a scheme's NIST known-answer file. Usage: rsp SCHEME RECORDS TITLE */
#include "rsp.h"

#include <stdio.h>
#include <stdlib.h>

static void print_hex(const char *label, const uint8_t *bytes, size_t size) {
    printf("%s = ", label);
    for (size_t i = 0; i < size; i++) printf("%02X", bytes[i]);
    putchar('\n');
}

static const char *print_record(const char *scheme, size_t count, struct drbg *source) {
    uint8_t seed[DRBG_SEED_BYTES], message[MAX_MESSAGE_BYTES];
    const size_t size = (count + 1) * MESSAGE_STEP;
    struct drbg generator;
    struct answer answer;

    drbg_read(source, seed, sizeof seed);
    drbg_read(source, message, size);
    drbg_init(&generator, seed);
    const char *failure = rsp_answer(&answer, scheme, &generator, message, size);
    if (failure) return failure;

    printf("count = %zu\n", count);
    print_hex("seed", seed, sizeof seed);
    printf("mlen = %zu\n", size);
    print_hex("msg", message, size);
    print_hex("pk", answer.pk, answer.pk_size);
    print_hex("sk", answer.sk, answer.sk_size);
    printf("smlen = %zu\n", answer.sm_size);
    print_hex("sm", answer.sm, answer.sm_size);
    putchar('\n');
    return NULL;
}

static int fail(const char *cause) {
    (void)fprintf(stderr, "rsp: %s\n", cause);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    if (argc != 4) return fail("usage: rsp SCHEME RECORDS TITLE");
    char *rest;
    unsigned long records = strtoul(argv[2], &rest, 10);
    if (*rest || records < 1 || records > MAX_RECORDS) return fail("RECORDS must be 1 to 100");

    uint8_t seed[DRBG_SEED_BYTES];
    struct drbg source;
    for (size_t i = 0; i < sizeof seed; i++) seed[i] = (uint8_t)i;
    drbg_init(&source, seed);
    printf("# %s\n\n", argv[3]);
    for (size_t count = 0; count < records; count++) {
        const char *failure = print_record(argv[1], count, &source);
        if (failure) return fail(failure);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : fail("cannot write the file");
}
