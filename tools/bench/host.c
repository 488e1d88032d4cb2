/* Times one scheme on this machine, and prints a line of seconds for each operation.
 *
 *   host SECONDS SCHEME [KEY MESSAGE SIGNATURE]
 *
 * With the three files it only verifies. Without, it first makes a key and signs. */
#define _DEFAULT_SOURCE /* NOLINT: for getentropy() */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

#include "sign/sig_signer.h"
#include "verify/sig.h"

#define LEAST_RUNS 3
#define MESSAGE_BYTES 33
#define MOST_ENTROPY 256 /* that one call of getentropy() gives */

#define DECLARE(name) extern const perk_sig_family perk_sig_family_##name;
#define ADDRESS(name) &perk_sig_family_##name,
PERK_FAMILIES(DECLARE)
static const perk_sig_family *const families[] = {PERK_FAMILIES(ADDRESS) NULL};

typedef struct {
    uint8_t *bytes;
    size_t size;
} buffer;

static const perk_sig_signer *signer;
static perk_sig_job job;
static buffer key, secret_key, message, signature;

static void require(int condition, const char *subject, const char *otherwise) {
    if (condition) return;
    (void)fprintf(stderr, "%s: %s\n", subject, otherwise);
    exit(EXIT_FAILURE);
}

static buffer zeros(size_t size) {
    const buffer made = {calloc(size + 1, 1), size};
    require(made.bytes != NULL, "calloc", "out of memory");
    return made;
}

static buffer load(const char *path, size_t most) {
    buffer loaded = zeros(most);
    FILE *file = fopen(path, "rb");
    require(file != NULL, path, "cannot be opened");
    loaded.size = fread(loaded.bytes, 1, most + 1, file);
    require(fclose(file) == 0 && loaded.size <= most, path, "is too long");
    return loaded;
}

static void choose(const char *name) {
    for (const perk_sig_family *const *family = families; *family; family++) {
        for (size_t i = 0; i < (*family)->count; i++) {
            const perk_sig *scheme = (*family)->schemes[i];
            if (!scheme || strcmp(perk_sig_name(scheme), name) != 0) continue;
            job.scheme = scheme;
            signer = (*family)->signer;
        }
    }
    require(job.scheme != NULL, name, "no such scheme");
}

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    for (size_t at = 0; at < size; at += MOST_ENTROPY) {
        if (getentropy(out + at, size - at < MOST_ENTROPY ? size - at : MOST_ENTROPY)) return -1;
    }
    return 0;
}

static ptrdiff_t read_message(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)user;
    if (size > message.size - offset) size = message.size - offset;
    memcpy(out, message.bytes + offset, size);
    return (ptrdiff_t)size;
}

static int keygen(void) {
    return signer->keygen(&job, key.bytes, secret_key.bytes);
}

static int sign(void) {
    const perk_reader reader = {read_message, NULL};
    return signer->sign(&job, signature.bytes, &signature.size, &reader, secret_key.bytes);
}

static int verify(void) {
    const perk_sig_request request = {.scheme = job.scheme,
                                      .key = key.bytes,
                                      .key_size = key.size,
                                      .workspace = job.workspace,
                                      .workspace_size = job.workspace_size};
    return perk_sig_verify(&request, signature.bytes, signature.size, message.bytes, message.size);
}

/* The mean, as some operations repeat a random number of times. The first run warms the caches. */
static void report(const char *name, int (*operation)(void), double least_seconds) {
    int result = operation(), runs = 0;
    double seconds = 0;
    const clock_t start = clock();
    while (result == PERK_OK && (runs < LEAST_RUNS || seconds < least_seconds)) {
        result = operation();
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        runs++;
    }
    require(result == PERK_OK, name, perk_strerror(result));
    printf("%s %.9f\n", name, seconds / runs);
}

int main(int argc, char **argv) {
    require(argc == 3 || argc == 6, "usage", "host SECONDS SCHEME [KEY MESSAGE SIGNATURE]");
    const double seconds = strtod(argv[1], NULL);
    choose(argv[2]);
    job.random = draw;
    job.workspace_size = perk_sig_workspace_min(job.scheme);
    if (signer && signer->workspace_bytes(job.scheme) > job.workspace_size)
        job.workspace_size = signer->workspace_bytes(job.scheme);
    job.workspace = zeros(job.workspace_size).bytes;

    if (argc == 6) {
        key = load(argv[3], perk_sig_key_bytes(job.scheme));
        message = load(argv[4], MESSAGE_BYTES);
        signature = load(argv[5], perk_sig_signature_bytes(job.scheme));
    } else {
        require(signer != NULL, argv[2], "the library cannot sign with it");
        key = zeros(perk_sig_key_bytes(job.scheme));
        secret_key = zeros(signer->secret_key_bytes(job.scheme));
        message = zeros(MESSAGE_BYTES);
        signature = zeros(perk_sig_signature_bytes(job.scheme));
        report("keygen", keygen, seconds);
        report("sign", sign, seconds);
    }
    report("verify", verify, seconds);
    return 0;
}
