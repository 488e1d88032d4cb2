/* Plays MCUboot for the port: calls the hook once for each trial, and prints a line of what it
 * logged and answered. The last line has the watchdog's feeds and the stack's peak. */
#include "device.h"

#include <stand_in.h>
#include <stdarg.h>
#include <string.h>

#include "board.h"

enum { IMAGE_INDEX = 3, SECTOR = 1024 };

struct flash_area {
    uint32_t start; /* of the image: a swap by offset keeps an update one sector in */
};

static const trial *now;
static uint32_t feeds, passes;

void perk_mcuboot_trust(int image_index, perk_image_request *request) {
    if (image_index != IMAGE_INDEX) return;
    passes++;
    manuals_trust(image_index, request);
    for (size_t i = 0; i < request->key_count; i++)
        ((perk_image_key *)request->keys)[i].revoked = (now->revoked >> i & 1) != 0;
}

struct boot_loader_state *boot_get_loader_state(void) {
    return NULL;
}

const struct flash_area *area_of_slot(int slot) {
    static const struct flash_area areas[] = {{0}, {SECTOR}};
    return slot == now->slot && now->fault != SLOT_NOT_OPEN ? &areas[slot] : NULL;
}

uint32_t boot_get_state_secondary_offset(struct boot_loader_state *state,
                                         const struct flash_area *area) {
    (void)state;
    return area->start;
}

uint32_t bootutil_max_image_size(struct boot_loader_state *state, const struct flash_area *area) {
    (void)state, (void)area;
    return now->room;
}

uint32_t flash_area_get_size(const struct flash_area *area) {
    return area->start + now->size;
}

int flash_area_read(const struct flash_area *area, uint32_t at, void *out, uint32_t size) {
    at -= area->start;
    if (at > now->room || size > now->room - at) {
        board_print("read out of bounds; ");
        return -1;
    }
    memcpy(out, now->image + at, size);
    const uint32_t flipped = (uint32_t)now->flipped - at;
    if (flipped < size && !(now->fault == HIDES_THE_FLIP_ONCE && passes == 1))
        ((uint8_t *)out)[flipped] ^= (uint8_t)(1 << now->flipped % 7);
    return now->fault == FLASH_FAILS && at > 100 ? 1 : 0;
}

fih_ret boot_nv_security_counter_get(uint32_t image, fih_int *counter) {
    *counter = fih_int_encode((int)now->counter);
    return fih_ret_encode_zero_equality(image != IMAGE_INDEX || now->fault == COUNTER_UNREADABLE);
}

fih_ret boot_nv_security_counter_is_update_possible(uint32_t image, uint32_t counter) {
    (void)image, (void)counter;
    return fih_ret_encode_zero_equality(now->fault == COUNTER_STUCK);
}

void feed_stand_in(void) {
    feeds++;
}

void log_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            board_put((uint8_t)*format);
        } else if (*++format == 'd') {
            board_print_number((uint32_t)va_arg(values, int));
        } else {
            board_print(va_arg(values, const char *));
        }
    }
    va_end(values);
    board_print("; ");
}

int main(void) {
    for (now = trials; now->image; now++) {
        passes = 0;
        const fih_ret verdict = boot_image_check_hook(IMAGE_INDEX, now->slot);
        if (verdict == FIH_SUCCESS) board_print("success");
        if (verdict == FIH_FAILURE) board_print("failure");
        if (verdict == FIH_BOOT_HOOK_REGULAR) board_print("regular");
        board_print("\n");
    }
    board_print_number(feeds);
    board_print(" ");
    board_print_number((uint32_t)board_stack_used());
    board_print("\n");
    return 0;
}
