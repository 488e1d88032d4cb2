/* Verifies the application where it lies in flash, and starts it. */
#include "board.h"
#include "image.h"

#include <perk.h>
#include <string.h>

/* The Makefile writes these with `perk export`. The first is empty if one key is trusted. */
#include "backup_key.h"
#include "release_key.h"

/* Versions below this one do not start. A product that raises its floor in the field keeps it in
 * one-time programmable memory. */
#ifndef VERSION_FLOOR
#define VERSION_FLOOR 1
#endif
static const uint32_t version_floor = VERSION_FLOOR;

#define VTOR REGISTER(0xE000ED08)

/* What is hashed between two feeds of the watchdog. */
#define PIECE_BYTES 4096

typedef struct {
    const perk_scheme *scheme;
    const uint8_t *bytes;
    size_t size;
} trusted_key;

static const trusted_key trusted_keys[] = {
    {RELEASE_KEY_SCHEME, release_key, sizeof release_key},
#ifdef BACKUP_KEY_SCHEME
    {BACKUP_KEY_SCHEME, backup_key, sizeof backup_key},
#endif
};

extern const uint8_t slot[], slot_end[]; /* from flash.ld */

/* The application gets all of RAM afterwards, so spend it on speed. */
static uint8_t workspace[32 * 1024];
_Static_assert(sizeof workspace >= PERK_ANY_WORKSPACE_MIN, "the workspace is too small");

/* perk_verify() could read flash by itself. A reader gives us the chance to feed the watchdog,
 * and is the place for a driver if the signature lies in SPI flash. */
static ptrdiff_t read_signature(void *user, size_t offset, uint8_t *out, size_t size) {
    const image_header *header = user;
    board_feed_watchdog();
    memcpy(out, slot + header->size + offset, size);
    return (ptrdiff_t)size;
}

static int is_signed_by(const trusted_key *key, image_header *header) {
    const perk_reader signature = {read_signature, header};
    const size_t signature_size = perk_signature_bytes(key->scheme);
    perk_verify_context context;

    if (header->size > (uintptr_t)slot_end - (uintptr_t)slot - signature_size) return 0;
    int result = perk_verify_init_reader(&context, key->scheme, &signature, signature_size);

    /* The header that is hashed is the copy that we act on. */
    if (result == PERK_OK) result = perk_verify_update(&context, (uint8_t *)header, sizeof *header);
    for (size_t at = sizeof *header; result == PERK_OK && at < header->size; at += PIECE_BYTES) {
        const size_t left = header->size - at;
        board_feed_watchdog();
        result = perk_verify_update(&context, slot + at, left < PIECE_BYTES ? left : PIECE_BYTES);
    }
    if (result == PERK_OK)
        result = perk_verify_final(&context, key->bytes, key->size, workspace, sizeof workspace);
    return result == PERK_OK;
}

/* Why the slot must not start, or null if it may. */
static const char *objection(void) {
    image_header header;
    const char purpose[sizeof header.purpose] = IMAGE_PURPOSE;

    memcpy(&header, slot, sizeof header);
    if (memcmp(header.purpose, purpose, sizeof purpose) != 0 || header.format != IMAGE_FORMAT)
        return "no image for this product";
    if (header.size < IMAGE_VECTORS_AT + 2 * sizeof(uint32_t)) return "no vector table";
    for (size_t i = 0; i < sizeof trusted_keys / sizeof *trusted_keys; i++) {
        if (is_signed_by(&trusted_keys[i], &header))
            return header.version < version_floor ? "version below the floor" : NULL;
    }
    return "no signature by a trusted key";
}

static void start_application(void) {
    uint32_t stack_and_entry[2];
    memcpy(stack_and_entry, slot + IMAGE_VECTORS_AT, sizeof stack_and_entry);
    VTOR = (uint32_t)(uintptr_t)(slot + IMAGE_VECTORS_AT);
    __asm__ volatile("dsb\n isb\n msr msp, %0\n bx %1"
                     :
                     : "r"(stack_and_entry[0]), "r"(stack_and_entry[1])
                     : "memory");
}

int main(void) {
    const char *reason = objection();
    if (reason) {
        /* A product would now wait for an update, or try its other slot. */
        board_print("bootloader: refused: ");
        board_print(reason);
        board_print("\n");
        return 1;
    }
    board_print("bootloader: starting the application\n");
    start_application();
    return 0;
}
