/* Makes a key, sends its public half, and signs a challenge straight to the UART, under a watchdog.
 * No buffer ever holds the signature. In lines of text, with bytes in hex:
 *
 *   device: key: HEX
 *   device: challenge?          the workstation sends CHALLENGE_BYTES raw bytes
 *   device: signature: HEX      as it is made
 *   device: result: success     or else the error; then ", with TEST KEYS" if they are
 */
#include "../signer/random.h"
#include "board.h"

#include <perk.h>

#define SCHEME (&perk_128_fast_3)
#define CHALLENGE_BYTES 32

/* A length and a purpose come first, so that a challenger cannot have just anything signed. */
static const uint8_t purpose[] = "\013attestation";

static uint8_t public_key[PERK_128_FAST_3_PUBLIC_KEY_BYTES];
static uint8_t secret_key[PERK_128_FAST_3_SECRET_KEY_BYTES];
static perk_sign_context context;
static uint8_t workspace[2496]; /* more is faster */
_Static_assert(sizeof workspace >= PERK_128_FAST_3_SIGN_WRITER_WORKSPACE_MIN, "it is too small");

/* A perk_write_fn. A piece keeps the UART busy for longer than the library stays silent. */
static int send_hex(void *user, const uint8_t *piece, size_t size) {
    (void)user;
    for (size_t i = 0; i < size; i++) {
        board_feed_watchdog();
        board_put((uint8_t) "0123456789abcdef"[piece[i] >> 4]);
        board_put((uint8_t) "0123456789abcdef"[piece[i] & 15]);
    }
    return 0;
}

/* A perk_progress_fn. It could also yield to other tasks, or cancel by returning 1. */
static int breathe(void *user, uint32_t done, uint32_t total) {
    (void)user, (void)done, (void)total;
    board_feed_watchdog();
    return 0;
}

static uint8_t receive(void) {
    int byte;
    while ((byte = board_get()) < 0) board_feed_watchdog();
    return (uint8_t)byte;
}

static int answer_challenge(void) {
    uint8_t challenge[CHALLENGE_BYTES];
    (void)board_get(); /* a byte of noise from the reset would shift the challenge */
    board_print("challenge?\n");
    for (size_t i = 0; i < sizeof challenge; i++) challenge[i] = receive();

    board_print("signature: ");
    int result = perk_sign_init(&context, SCHEME, random_bytes, NULL);
    if (result == PERK_OK) result = perk_sign_set_progress(&context, breathe, NULL);
    if (result == PERK_OK) result = perk_sign_update(&context, purpose, sizeof purpose - 1);
    if (result == PERK_OK) result = perk_sign_update(&context, challenge, sizeof challenge);
    if (result == PERK_OK)
        result = perk_sign_final_writer(&context, send_hex, NULL, secret_key, sizeof secret_key,
                                        workspace, sizeof workspace);
    board_print("\n");
    return result;
}

int main(void) {
    random_start();
    board_start_watchdog();
    /* A product does this once, where it is made, and keeps the secret key. */
    int result = perk_keygen(SCHEME, public_key, sizeof public_key, secret_key, sizeof secret_key,
                             random_bytes, NULL, workspace, sizeof workspace);
    if (result == PERK_OK) {
        board_print("key: ");
        send_hex(NULL, public_key, sizeof public_key);
        board_print("\n");
        result = answer_challenge();
    }
    perk_wipe(secret_key, sizeof secret_key);
    board_print("result: ");
    board_print(perk_strerror(result));
    /* Said again, as the workstation may have missed the greeting. */
    board_print(random_is_for_tests ? ", with TEST KEYS\n" : "\n");
    return 0;
}
