/* Verifies a signed image of any size as it arrives over the UART, in 8 kB of RAM. The public key
 * arrives with it; the device holds only the key's digest. */
#include "../bootloader/image.h"
#include "board.h"
#include "link.h"

#include <perk_sig.h>

#include "trusted_key_digest.h" /* the Makefile writes it with `perk export --digest` */

/* 1: take only what the bootloader would start. */
#ifndef CHECK_IMAGE
#define CHECK_IMAGE 0
#endif

/* More than the minimum makes PERK faster. */
#define USUAL_BYTES 4608
static uint8_t workspace[TRUSTED_KEY_DIGEST_WORKSPACE_MIN > USUAL_BYTES
                             ? TRUSTED_KEY_DIGEST_WORKSPACE_MIN
                             : USUAL_BYTES];
_Static_assert(sizeof workspace < 10 * 1024, "the key needs a larger workspace than stream.ld has");
static link_state uart;

typedef struct {
    image_header header; /* its first bytes */
    size_t size;
} image;

/* A no-op on a chip. The demo's cycle model notes the time at each, to leave out the waiting. */
static void mark(void) {
    __asm__ volatile("dbg #0" ::: "memory");
}

static ptrdiff_t read_stream(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)offset;
    mark();
    board_feed_watchdog();
    const ptrdiff_t count = link_read(user, out, size);
    mark();
    return count;
}

/* A product writes each piece to its spare slot here, and fails if that is full. It must not act on
 * any of it before the result is PERK_OK. */
static int store_piece(void *user, const uint8_t *piece, size_t size) {
    image *received = user;
    if (size > SIZE_MAX - received->size) return -1;
    for (size_t at = received->size; at < sizeof received->header && at < received->size + size;
         at++)
        ((uint8_t *)&received->header)[at] = *piece++;
    received->size += size;
    return 0;
}

/* Two places look at this, so that no one skipped instruction accepts a false image. */
static volatile int verdict = PERK_ERR_FAULT;

/* Why the image must not be used, or null if it may. */
static const char *objection(void) {
    static const perk_reader stream = {read_stream, &uart};
    static const perk_sig_request request = {.scheme = TRUSTED_KEY_DIGEST_SIG,
                                             .key_digest = trusted_key_digest,
                                             .key_digest_size = sizeof trusted_key_digest,
                                             .workspace = workspace,
                                             .workspace_size = sizeof workspace};
    image received = {0};
    verdict = perk_sig_verify_stream(&request, &stream, store_piece, &received);
    if (verdict != PERK_OK) return perk_strerror(verdict);
    if (!CHECK_IMAGE) return NULL;

    const char *reason = image_form_objection(&received.header);
    if (reason) return reason;
    if (received.size != received.header.size) return "not the size that its header gives";
    return image_version_objection(&received.header);
}

/* A product marks its spare slot as complete here. */
static void accept(void) {
    if (verdict == PERK_OK) board_print("\naccepted\n");
}

int main(void) {
    board_print("ready\n");
    mark();
    const char *reason = objection();
    mark();

    board_print("stack: ");
    board_print_number((uint32_t)board_stack_used());
    if (reason) {
        board_print("\nrefused: ");
        board_print(reason);
        board_print("\n");
    } else {
        accept();
    }
    return 0;
}
