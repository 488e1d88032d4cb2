/* Checks an MCUboot image in flash, as a bootloader does. boot.py writes the image and its key. */
#include <string.h>

#include "hal.h"
#include "perk_image.h"
#include "release_key.h"

extern const uint8_t slot[];
extern const size_t slot_size;

static uint8_t workspace[RELEASE_KEY_WORKSPACE_MIN > WORKSPACE_BYTES ? RELEASE_KEY_WORKSPACE_MIN
                                                                     : WORKSPACE_BYTES];

static ptrdiff_t read_slot(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)user;
    memcpy(out, slot + offset, size);
    return (ptrdiff_t)size;
}

static void check(void) {
    static const perk_image_key key = {RELEASE_KEY_SIG, release_key, sizeof release_key, 0};
    const perk_image_request request = {
        .keys = &key, .key_count = 1, .workspace = workspace, .workspace_size = sizeof workspace};
    const perk_reader reader = {read_slot, NULL};
    perk_image_info info;
    const int result = perk_image_verify(&request, &reader, slot_size, &info);
    if (result != PERK_OK) hal_fail(perk_image_strerror(result));
}

int main(void) {
    hal_setup(CLOCK_BENCHMARK);
    hal_spraystack(); /* first, since the cycle counter's interrupt would add to the stack */
    check();
    hal_send_value("ram:", hal_checkstack() + sizeof workspace);
    const uint64_t start = hal_get_time();
    check();
    hal_send_value("cycles:", hal_get_time() - start);
    hal_send_value("key:", sizeof release_key);
    hal_send_str("+");
    return 0;
}
