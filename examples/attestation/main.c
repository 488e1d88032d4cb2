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
#include "signer.h"

#define CHALLENGE_BYTES 32

/* A length and a purpose come first, so that a challenger cannot have just anything signed. */
#define PURPOSE "\013attestation"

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

static int send_key(void *user, const uint8_t *key, size_t size) {
    board_print("key: ");
    send_hex(user, key, size);
    board_print("\n");
    return 0;
}

static int answer_challenge(void) {
    uint8_t message[sizeof PURPOSE - 1 + CHALLENGE_BYTES] = PURPOSE;
    (void)board_get(); /* a byte of noise from the reset would shift the challenge */
    board_print("challenge?\n");
    for (size_t i = sizeof PURPOSE - 1; i < sizeof message; i++) message[i] = receive();

    board_print("signature: ");
    const int result = signer_sign(message, sizeof message, send_hex, breathe);
    board_print("\n");
    return result;
}

int main(void) {
    random_start();
    board_start_watchdog();
    /* A product does this once, where it is made, and keeps the secret key. */
    int result = signer_make_key(send_key, breathe);
    if (result == PERK_OK) result = answer_challenge();
    signer_forget_key();
    board_print("result: ");
    board_print(perk_strerror(result));
    /* Said again, as the workstation may have missed the greeting. */
    board_print(random_is_for_tests ? ", with TEST KEYS\n" : "\n");
    return 0;
}
