/* Verifies the application where it lies in flash, and starts it. */
#include "board.h"
#include "image.h"

#include <perk_sig.h>
#include <string.h>

/* The Makefile writes these with `perk export`. The first is empty if one key is trusted. */
#include "backup_key.h"
#include "release_key.h"

#define VTOR REGISTER(0xE000ED08)

typedef struct {
    const perk_sig *scheme;
    const uint8_t *bytes;
    size_t size;
} trusted_key;

static const trusted_key trusted_keys[] = {
    {RELEASE_KEY_SIG, release_key, sizeof release_key},
#ifdef BACKUP_KEY_SIG
    {BACKUP_KEY_SIG, backup_key, sizeof backup_key},
#endif
};

extern const uint8_t slot[], slot_end[]; /* from flash.ld */

/* The application gets all of RAM afterwards, so spend it on PERK's speed. */
static uint8_t workspace[32 * 1024];
_Static_assert(sizeof workspace >= RELEASE_KEY_WORKSPACE_MIN, "a key needs a larger workspace");
#ifdef BACKUP_KEY_SIG
_Static_assert(sizeof workspace >= BACKUP_KEY_WORKSPACE_MIN, "a key needs a larger workspace");
#endif

typedef struct {
    image_header header; /* the copy that is hashed, and that we act on */
    size_t signature_read;
} image;

/* perk_sig_verify() could read flash by itself. Readers give us the chance to feed the watchdog,
 * and are the place for a driver if the image lies in SPI flash. */
static ptrdiff_t read_message(void *user, size_t offset, uint8_t *out, size_t size) {
    const image *in = user;
    board_feed_watchdog();
    if (offset < sizeof in->header) {
        *out = ((const uint8_t *)&in->header)[offset];
        return 1;
    }
    memcpy(out, slot + offset, size);
    return (ptrdiff_t)size;
}

static ptrdiff_t read_signature(void *user, size_t offset, uint8_t *out, size_t size) {
    image *in = user;
    board_feed_watchdog();
    memcpy(out, slot + in->header.size + offset, size);
    in->signature_read += size;
    return (ptrdiff_t)size;
}

/* Two places look at this, so that no one skipped instruction starts a false image. */
static volatile int verdict = PERK_ERR_FAULT;

static int verifies(const trusted_key *key, image *in, size_t signature_size) {
    const perk_reader signature = {read_signature, in}, message = {read_message, in};
    const perk_sig_request request = {.scheme = key->scheme,
                                      .key = key->bytes,
                                      .key_size = key->size,
                                      .workspace = workspace,
                                      .workspace_size = sizeof workspace};
    in->signature_read = 0;
    verdict = perk_sig_verify_storage(&request, &signature, signature_size, &message,
                                      in->header.size, NULL, NULL, NULL);
    return verdict == PERK_OK;
}

static int is_signed_by(const trusted_key *key, image *in) {
    const size_t slot_size = (uintptr_t)slot_end - (uintptr_t)slot;
    if (in->header.size > slot_size) return 0;
    const size_t room = slot_size - in->header.size, most = perk_sig_signature_bytes(key->scheme);
    const size_t size = most < room ? most : room;
    if (verifies(key, in, size)) return 1;
    /* A signature of varying length ends earlier, and the first pass has shown where. For any other
     * scheme, a shorter size is refused at once. */
    return in->signature_read < size && verifies(key, in, in->signature_read);
}

/* Why the slot must not start, or null if it may. */
static const char *objection(void) {
    image in;
    memcpy(&in.header, slot, sizeof in.header);
    const char *reason = image_form_objection(&in.header);
    if (reason) return reason;
    for (size_t i = 0; i < sizeof trusted_keys / sizeof *trusted_keys; i++)
        if (is_signed_by(&trusted_keys[i], &in)) return image_version_objection(&in.header);
    return "no signature by a trusted key";
}

static void start_application(void) {
    uint32_t stack_and_entry[2];
    memcpy(stack_and_entry, slot + IMAGE_VECTORS_AT, sizeof stack_and_entry);
    VTOR = (uint32_t)(uintptr_t)(slot + IMAGE_VECTORS_AT);
    if (verdict != PERK_OK) return;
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
    return 1;
}
