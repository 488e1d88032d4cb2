/* Checks and measures a scheme behind perk_sig.h. Its stream lies in flash and carries the key, of
 * which only the digest is trusted. The workspace is the least that the scheme takes. */
#include <string.h>

#include "hal.h"
#include "perk_sig.h"

/* mupq/verifier.py writes these from the scheme's stored inputs. */
extern const perk_sig *const scheme;
extern const uint8_t stream[], key_digest[];
extern const size_t stream_size, message_offset;
extern const unsigned checked_rounds, timed_rounds;

#ifndef MUPQ_BENCHMARK_CLOCK
#define MUPQ_BENCHMARK_CLOCK CLOCK_BENCHMARK
#endif

/* The manifest's verify_ram. */
#ifndef VERIFY_RAM
#define VERIFY_RAM 0
#endif

enum { PAINT = 0xA5, LEAST_ARENA = 64 * 1024, LARGE_ARENA = VERIFY_RAM + 4 * 1024 };

/* The workspace, and then a guard zone. */
static uint8_t arena[LARGE_ARENA > LEAST_ARENA ? LARGE_ARENA : LEAST_ARENA]
    __attribute__((aligned(8)));
static size_t altered_offset = SIZE_MAX;
static bool fetches_twice;

/* A profile leaves this out by its name, so it must call nothing, not even memcpy(). */
static __attribute__((noinline)) size_t fetch(size_t offset, volatile uint8_t *out, size_t size) {
    size_t count = 0;
    for (; count < size && offset + count < stream_size; count++)
        out[count] = stream[offset + count];
    if (altered_offset - offset < count) out[altered_offset - offset] ^= 1;
    return count;
}

static ptrdiff_t read_stream(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)user;
    if (fetches_twice) fetch(offset, out, size);
    return (ptrdiff_t)fetch(offset, out, size);
}

static const perk_reader reader = {read_stream, NULL};

static void require(bool holds, const char *otherwise) {
    if (!holds) hal_fail(otherwise);
    hal_send_str("OK");
}

static void require_valid(int result) {
    require(result == PERK_OK, "the stored signature is refused; check the scheme and its inputs");
}

/* Returns the depth of the stack. */
static size_t check(const perk_sig_request *request) {
    memset(arena, PAINT, sizeof arena);
    hal_spraystack();
    int result = perk_sig_verify_stream(request, &reader, NULL, NULL);
    size_t depth = hal_checkstack();
    require_valid(result);

    altered_offset = message_offset;
    result = perk_sig_verify_stream(request, &reader, NULL, NULL);
    altered_offset = SIZE_MAX;
    require(result == PERK_ERR_SIGNATURE, "an altered message is not refused as a false signature");

    uint8_t digest[PERK_SIG_MAX_KEY_DIGEST_BYTES];
    perk_sig_request stranger = *request;
    stranger.key_digest = memcpy(digest, key_digest, request->key_digest_size);
    digest[request->key_digest_size - 1] ^= 1;
    result = perk_sig_verify_stream(&stranger, &reader, NULL, NULL);
    require(result == PERK_ERR_KEY, "a key is not refused under a wrong digest");

    size_t end = request->workspace_size;
    while (end < sizeof arena && arena[end] == PAINT) end++;
    require(end == sizeof arena, "the verifier writes past its workspace");
    return depth;
}

static uint64_t cycles(const perk_sig_request *request, bool twice) {
    fetches_twice = twice;
    uint64_t start = hal_get_time();
    int result = perk_sig_verify_stream(request, &reader, NULL, NULL);
    uint64_t spent = hal_get_time() - start;
    require_valid(result);
    return spent;
}

int main(void) {
    const perk_sig_request request = {.scheme = scheme,
                                      .key_digest = key_digest,
                                      .key_digest_size = perk_sig_key_digest_bytes(scheme),
                                      .workspace = arena,
                                      .workspace_size = perk_sig_workspace_min(scheme)};
    hal_setup(timed_rounds ? MUPQ_BENCHMARK_CLOCK : CLOCK_FAST);
    require(request.workspace_size < sizeof arena,
            "the workspace is large; set verify_ram in the manifest");

    /* First, since the cycle counter's interrupt would add to the stack. */
    size_t depth = 0;
    for (unsigned i = 0; i < checked_rounds; i++) depth = check(&request);
    hal_send_value("verify stack usage:", depth);
    hal_send_value("workspace bytes:", request.workspace_size);
    hal_send_value("key bytes:", perk_sig_key_bytes(scheme));
    hal_send_value("signature bytes:", perk_sig_signature_bytes(scheme));
    hal_send_value("stream bytes:", stream_size);
    hal_send_str("+");

    /* Reading the clock at each fetch would cost more than a short fetch does. So a second run
     * fetches everything twice, and what that adds is the reader's time. */
    for (unsigned i = 0; i < timed_rounds; i++) {
        uint64_t once = cycles(&request, false), twice = cycles(&request, true);
        hal_send_value("verify cycles:", once - (twice - once));
        hal_send_str("+");
    }
    return 0;
}
