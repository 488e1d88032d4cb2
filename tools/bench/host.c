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

#include "../../cli/catalog.h"

#define LEAST_RUNS 3
#define MESSAGE_BYTES 33
#define MOST_WORKSPACE (1 << 20) /* as the command gives */
#define MOST_ENTROPY 256         /* that one call of getentropy() gives */

typedef struct {
    uint8_t *bytes;
    size_t size;
} buffer;

static const perk_sig *scheme;
static perk_signing_request job;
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

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    for (size_t at = 0; at < size; at += MOST_ENTROPY) {
        if (getentropy(out + at, size - at < MOST_ENTROPY ? size - at : MOST_ENTROPY)) return -1;
    }
    return 0;
}

static int keygen(void) {
    job.secret_key = NULL;
    return perk_sig_keygen(&job, key.bytes, key.size, secret_key.bytes, secret_key.size);
}

static int sign(void) {
    job.secret_key = secret_key.bytes, job.secret_key_size = secret_key.size;
    return perk_sig_sign(&job, signature.bytes, scheme->signature_bytes, &signature.size,
                         message.bytes, message.size);
}

static int verify(void) {
    const perk_sig_request request = {.scheme = scheme,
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
    scheme = catalog_named(argv[2]).scheme;
    require(scheme != NULL, argv[2], "no such scheme");
    const perk_sig_signer *signer = job.signer = signer_of(scheme);
    job.random = draw;
    job.workspace_size = scheme->workspace_min;
    for (int operation = 0; signer && operation <= PERK_VERIFY; operation++)
        if (signer->workspace_max[operation] > job.workspace_size)
            job.workspace_size = signer->workspace_max[operation];
    if (job.workspace_size > MOST_WORKSPACE) job.workspace_size = MOST_WORKSPACE;
    job.workspace = zeros(job.workspace_size).bytes;

    if (argc == 6) {
        key = load(argv[3], perk_sig_key_bytes(scheme));
        message = load(argv[4], MESSAGE_BYTES);
        signature = load(argv[5], perk_sig_signature_bytes(scheme));
    } else {
        require(signer != NULL, argv[2], "the library cannot sign with it");
        key = zeros(perk_sig_key_bytes(scheme));
        secret_key = zeros(signer->secret_key_bytes);
        message = zeros(MESSAGE_BYTES);
        signature = zeros(perk_sig_signature_bytes(scheme));
        report("keygen", keygen, seconds);
        report("sign", sign, seconds);
    }
    report("verify", verify, seconds);
    return 0;
}
