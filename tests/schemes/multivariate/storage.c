/* GeMSS from storage that changes its answer between the passes over the key, and a verification
 * that is cancelled. Reads the files key, other (a second key), message and signature. */
#include <stdio.h>
#include <string.h>

#include "base/source.h"
#include "perk_sig_gemss.h"

enum { PASSES = 4 };

static uint8_t keys[2][PERK_GEMSS_128_PUBLIC_KEY_BYTES], message[64];
static uint8_t signature[PERK_GEMSS_128_SIGNATURE_BYTES], digest[PERK_GEMSS_128_KEY_DIGEST_BYTES];
static uint8_t workspace[PERK_GEMSS_128_VERIFY_WORKSPACE_MIN];
static size_t message_size;

static struct {
    unsigned lies; /* bit p is set if pass p gets the other key */
    unsigned passes, reports, cancels_at;
} state;

static size_t load(const char *name, uint8_t *out, size_t size) {
    FILE *file = fopen(name, "rb");
    if (!file) return 0;
    size = fread(out, 1, size, file);
    return fclose(file) ? 0 : size;
}

static ptrdiff_t read_key(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)user;
    state.passes += offset == 0;
    memcpy(out, keys[state.lies << 1 >> state.passes & 1] + offset, size);
    return (ptrdiff_t)size;
}

static int report(void *user, uint32_t done, uint32_t total) {
    (void)user, (void)done, (void)total;
    return ++state.reports == state.cancels_at;
}

static int verify(const perk_sig_request *request, unsigned lies, unsigned cancels_at) {
    const perk_reader readers[] = {
        perk_memory_reader(signature), perk_memory_reader(message), {read_key, NULL}};
    state.lies = lies, state.cancels_at = cancels_at, state.passes = state.reports = 0;
    return perk_sig_verify_storage(request, &readers[0], sizeof signature, &readers[1],
                                   message_size, &readers[2], NULL, NULL);
}

int main(void) {
    perk_sig_request request = {&perk_sig_gemss_128, keys[0], load("key", keys[0], sizeof keys[0]),
                                .workspace = workspace, .workspace_size = sizeof workspace};
    load("other", keys[1], sizeof keys[1]);
    load("signature", signature, sizeof signature);
    message_size = load("message", message, sizeof message);
    if (perk_sig_key_digest(&request, digest, sizeof digest) != PERK_OK) return 1;
    request.key = NULL, request.key_digest = digest, request.key_digest_size = sizeof digest;
    request.progress = report;

    for (unsigned lies = 0; lies < 1u << PASSES; lies++) printf("%d ", verify(&request, lies, 0));
    const unsigned reports = state.reports;
    for (unsigned pass = 0; pass < PASSES; pass++) {
        const unsigned middle = reports * (2 * pass + 1) / (2 * PASSES);
        const int result = verify(&request, 0, middle);
        printf("\n%d %u %u", result, state.passes, state.reports - middle);
    }
    return 0;
}
