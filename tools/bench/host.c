/* Times one scheme on this machine. For each operation it prints a line, with the least seconds
 * that each seed of its randomness took.
 *
 *   host SECONDS SEEDS SCHEME [KEY MESSAGE SIGNATURE]
 *
 * With the three files it only verifies. Without, it first makes a key and signs. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for clock_gettime() */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../../cli/catalog.h"
#include "../../common/keccak/sponge.h"

#define MOST_SEEDS 256
#define MESSAGE_BYTES 33
#define MOST_WORKSPACE (1 << 20) /* as the command gives */

typedef struct {
    uint8_t *bytes;
    size_t size;
} buffer;

static const perk_sig *scheme;
static perk_signing_request job;
static perk_sponge randomness;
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

static void use_seed(size_t seed) {
    perk_sponge_init(&randomness, PERK_SHAKE128_RATE);
    perk_sponge_absorb_byte(&randomness, (unsigned)seed);
    perk_sponge_shake(&randomness);
    perk_sponge_next_block(&randomness);
}

static int draw(void *user, uint8_t *out, size_t size) {
    perk_sponge_squeeze(user, out, size);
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

/* Not the thread's CPU time, which a virtual machine may read too low. */
static double now(void) {
    struct timespec time;
    require(clock_gettime(CLOCK_MONOTONIC, &time) == 0, "clock_gettime", "fails");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* A seed's runs all do the same work, so whatever one takes above the least is the machine's. The
 * last run is always the last seed's. */
static void report(const char *name, int (*operation)(void), double seconds, size_t seeds) {
    double least[MOST_SEEDS];
    const double end = now() + seconds;
    for (size_t run = 0; run < seeds || run % seeds || now() < end; run++) {
        const size_t seed = run % seeds;
        use_seed(seed);
        const double start = now();
        const int result = operation();
        const double spent = now() - start;
        require(result == PERK_OK, name, perk_strerror(result));
        if (run < seeds || spent < least[seed]) least[seed] = spent;
    }
    printf("%s", name);
    for (size_t seed = 0; seed < seeds; seed++) printf(" %.9f", least[seed]);
    printf("\n");
}

int main(int argc, char **argv) {
    require(argc == 4 || argc == 7, "usage", "host SECONDS SEEDS SCHEME [KEY MESSAGE SIGNATURE]");
    const double seconds = strtod(argv[1], NULL);
    const size_t seeds = strtoul(argv[2], NULL, 10);
    require(seeds && seeds <= MOST_SEEDS, argv[2], "is no number of seeds");
    scheme = catalog_named(argv[3]).scheme;
    require(scheme != NULL, argv[3], "no such scheme");
    const perk_sig_signer *signer = job.signer = signer_of(scheme);
    job.random = draw, job.random_user = &randomness;
    job.workspace_size = scheme->workspace_min;
    for (int operation = 0; signer && operation <= PERK_VERIFY; operation++)
        if (signer->workspace_max[operation] > job.workspace_size)
            job.workspace_size = signer->workspace_max[operation];
    if (job.workspace_size > MOST_WORKSPACE) job.workspace_size = MOST_WORKSPACE;
    job.workspace = zeros(job.workspace_size).bytes;

    if (argc == 7) {
        key = load(argv[4], perk_sig_key_bytes(scheme));
        message = load(argv[5], MESSAGE_BYTES);
        signature = load(argv[6], perk_sig_signature_bytes(scheme));
    } else {
        require(signer != NULL, argv[3], "the library cannot sign with it");
        key = zeros(perk_sig_key_bytes(scheme));
        secret_key = zeros(signer->secret_key_bytes);
        message = zeros(MESSAGE_BYTES);
        signature = zeros(perk_sig_signature_bytes(scheme));
        report("keygen", keygen, seconds, seeds);
        report("sign", sign, seconds, seeds);
    }
    report("verify", verify, seconds, 1);
    return 0;
}
