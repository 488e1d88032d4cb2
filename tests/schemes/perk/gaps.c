/* Sends each scheme's name, and the longest time without a progress callback in signing to a
 * buffer, signing to a writer, verifying, and verifying a stream. RUNS is a list of measure()
 * calls. */
#include <string.h>

#include "../../assurance/reduce.h"
#include "hal.h"

#define REQUIRE(call) ((call) == PERK_OK ? (void)0 : hal_fail("failed: " #call))

enum { MESSAGE_BYTES = 20000 };

static uint8_t pk[PERK_MAX_PUBLIC_KEY_BYTES], sk[PERK_MAX_SECRET_KEY_BYTES];
static uint8_t workspace[65536], signature[PERK_FRAME_BYTES + PERK_MAX_SIGNATURE_BYTES];
static uint8_t *const message = workspace + sizeof workspace - MESSAGE_BYTES;
static uint64_t since, longest;
static size_t written, head_end;

static int note(void *user, uint32_t done, uint32_t total) {
    (void)user, (void)done, (void)total;
    const uint64_t now = hal_get_time();
    if (now - since > longest) longest = now - since;
    since = now;
    return 0;
}

static void start(void) {
    memset(message, 0, MESSAGE_BYTES);
    longest = 0;
    since = hal_get_time();
}

/* The time until the return counts too. */
static void stop(const char *label) {
    note(NULL, 0, 0);
    hal_send_value(label, longest);
}

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    hal_random(out, size);
    return 0;
}

static int send(void *user, const uint8_t *piece, size_t size) {
    (void)user;
    memcpy(signature + written, piece, size);
    written += size;
    return 0;
}

/* What was sent, with the message after its head. */
static ptrdiff_t receive(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)user;
    if (offset >= head_end + MESSAGE_BYTES)
        offset -= MESSAGE_BYTES;
    else if (offset >= head_end)
        return (ptrdiff_t)size; /* of zeros, which `out` holds already */
    if (offset == written) return 0;
    memcpy(out, signature + offset, size);
    return (ptrdiff_t)size;
}

static void start_signing(perk_sign_context *context, const perk_scheme *scheme) {
    start();
    REQUIRE(perk_sign_init(context, scheme, draw, NULL));
    REQUIRE(perk_sign_set_progress(context, note, NULL));
    REQUIRE(perk_sign_update(context, message, MESSAGE_BYTES));
}

/* A large workspace has the most to wipe and to fill, and the least one the most to compute. */
static void in_a_buffer(const perk_scheme *scheme) {
    const size_t size = perk_signature_bytes(scheme);
    perk_sign_context signing;
    start_signing(&signing, scheme);
    REQUIRE(perk_sign_final(&signing, signature, size, sk, perk_secret_key_bytes(scheme), workspace,
                            sizeof workspace));
    stop("sign");

    perk_verify_context verifying;
    start();
    REQUIRE(perk_verify_init(&verifying, scheme, signature, size));
    REQUIRE(perk_verify_set_progress(&verifying, note, NULL));
    REQUIRE(perk_verify_update(&verifying, message, MESSAGE_BYTES));
    REQUIRE(perk_verify_final(&verifying, pk, perk_public_key_bytes(scheme), workspace,
                              sizeof workspace));
    stop("verify");
}

static void in_a_stream(const perk_scheme *scheme) {
    perk_frame frame = {.message_size = MESSAGE_BYTES};
    memcpy(frame.scheme, scheme->name, sizeof frame.scheme);
    REQUIRE(perk_frame_encode(signature, &frame));
    written = PERK_FRAME_BYTES;
    head_end = written + PERK_STREAM_HEAD_SEEDS * perk_seed_bytes(scheme);
    perk_sign_context signing;
    start_signing(&signing, scheme);
    REQUIRE(perk_sign_final_stream_writer(&signing, send, NULL, sk, perk_secret_key_bytes(scheme),
                                          workspace, perk_workspace_min(scheme, PERK_SIGN_WRITER)));
    stop("writer");

    const perk_reader stream = {receive, NULL};
    perk_verify_context verifying;
    uint64_t size;
    start();
    REQUIRE(perk_stream_init(&verifying, scheme, &stream, &size));
    REQUIRE(perk_verify_set_progress(&verifying, note, NULL));
    REQUIRE(perk_stream_read(&verifying, message, MESSAGE_BYTES));
    REQUIRE(perk_stream_final(&verifying, pk, perk_public_key_bytes(scheme), workspace,
                              perk_workspace_min(scheme, PERK_VERIFY)));
    stop("stream");
}

static void measure(const char *name, unsigned rounds) {
    perk_scheme scheme;
    reduce_scheme(&scheme, perk_scheme_named(name), rounds, 0);
    REQUIRE(perk_keygen(&scheme, pk, perk_public_key_bytes(&scheme), sk,
                        perk_secret_key_bytes(&scheme), draw, NULL, workspace, sizeof workspace));
    hal_send_str(name);
    in_a_buffer(&scheme);
    in_a_stream(&scheme);
}

int main(void) {
    hal_setup(CLOCK_BENCHMARK);
    RUNS;
    return 0;
}
