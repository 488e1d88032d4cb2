/* With one image access hook, MCUboot needs them all. These leave it to do what it would without
 * them. They are weak, so that your own take their place. */
#include "bootutil/boot_hooks.h"
#include "bootutil/boot_public_hooks.h"

#define WEAK __attribute__((weak))

WEAK int boot_read_image_header_hook(int img_index, int slot, struct image_header *header) {
    (void)img_index, (void)slot, (void)header;
    return BOOT_HOOK_REGULAR;
}

WEAK int boot_read_swap_state_primary_slot_hook(int img_index, struct boot_swap_state *state) {
    (void)img_index, (void)state;
    return BOOT_HOOK_REGULAR;
}

WEAK int boot_perform_update_hook(int img_index, struct image_header *header,
                                  const struct flash_area *area) {
    (void)img_index, (void)header, (void)area;
    return BOOT_HOOK_REGULAR;
}

WEAK int boot_copy_region_post_hook(int img_index, const struct flash_area *area, size_t size) {
    (void)img_index, (void)area, (void)size;
    return 0;
}

WEAK int boot_serial_uploaded_hook(int img_index, const struct flash_area *area, size_t size) {
    (void)img_index, (void)area, (void)size;
    return 0;
}

WEAK int boot_reset_request_hook(bool force) {
    (void)force;
    return 0;
}
