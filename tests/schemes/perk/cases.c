/* Signs the valid cases of "cases.inc" and sends keys and signature. Sends the verdict on each, and
 * on each alteration of it. Keys that must be refused come with their own signature. */
#include <string.h>

#include "hal.h"
#include "perk.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} string;

static uint8_t pk[PERK_MAX_PUBLIC_KEY_BYTES], sk[PERK_MAX_SECRET_KEY_BYTES];
static uint8_t signature[PERK_MAX_SIGNATURE_BYTES], altered[PERK_MAX_SIGNATURE_BYTES];
static uint8_t workspace[WORKSPACE_BYTES];
static const perk_scheme *scheme;
static string message;

static int draw(void *user, uint8_t *out, size_t size) {
    string *left = user;
    memcpy(out, left->bytes, size);
    left->bytes += size;
    return 0;
}

static void send_verdict(const uint8_t *key, const uint8_t *candidate) {
    hal_send_str(perk_strerror(
        perk_verify(scheme, candidate, perk_signature_bytes(scheme), message.bytes, message.size,
                    key, perk_public_key_bytes(scheme), workspace, sizeof workspace)));
}

static void valid(const char *name, string text, string key_random, string sign_random) {
    scheme = perk_scheme_named(name);
    message = text;
    const size_t pk_size = perk_public_key_bytes(scheme), sk_size = perk_secret_key_bytes(scheme);
    if (perk_keygen(scheme, pk, pk_size, sk, sk_size, draw, &key_random, workspace,
                    sizeof workspace) ||
        perk_sign_unhedged(scheme, signature, perk_signature_bytes(scheme), text.bytes, text.size,
                           sk, sk_size, sign_random.bytes, sign_random.size, workspace,
                           sizeof workspace))
        hal_fail("signing failed");
    hal_send_hex(pk, pk_size);
    hal_send_hex(sk, sk_size);
    hal_send_hex(signature, perk_signature_bytes(scheme));
    send_verdict(pk, signature);
}

static void invalid(size_t offset, string patch) {
    memcpy(altered, signature, sizeof signature);
    memcpy(altered + offset, patch.bytes, patch.size);
    send_verdict(pk, altered);
}

static void invalid_key(const char *name, string text, string key, string candidate) {
    scheme = perk_scheme_named(name);
    message = text;
    send_verdict(key.bytes, candidate.bytes);
}

#define STRING(literal) ((string){(const uint8_t *)(literal), sizeof(literal) - 1})

int main(void) {
    hal_setup(CLOCK_FAST);
#include "cases.inc"
    return 0;
}
