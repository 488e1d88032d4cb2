/* As much of MCUboot's interface as the port uses, so that the tests need no MCUboot. The other
 * headers here only have its file names. device.c defines the functions. */
#ifndef STAND_IN_H
#define STAND_IN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Success is not 0, as when MCUboot is hardened against faults. */
typedef enum { FIH_FAILURE = 5, FIH_SUCCESS, FIH_BOOT_HOOK_REGULAR } fih_ret;
typedef struct {
    int hidden;
} fih_int;
#define fih_int_encode(number) ((fih_int){number})
#define fih_int_decode(coded) ((coded).hidden)
#define fih_ret_encode_zero_equality(number) ((number) ? FIH_FAILURE : FIH_SUCCESS)
#define FIH_DECLARE(name, value) volatile fih_ret name = value
#define FIH_EQ(a, b) ((a) == (b))
#define FIH_NOT_EQ(a, b) ((a) != (b))
#define FIH_CALL(function, result, ...) ((result) = function(__VA_ARGS__))
#define FIH_RET(result) return result

struct flash_area;
struct boot_loader_state;
struct boot_swap_state;
struct image_header;
const struct flash_area *area_of_slot(int slot);
#define BOOT_IMG_AREA(state, slot) area_of_slot(slot)
int flash_area_read(const struct flash_area *area, uint32_t at, void *out, uint32_t size);
uint32_t flash_area_get_size(const struct flash_area *area);
struct boot_loader_state *boot_get_loader_state(void);
uint32_t boot_get_state_secondary_offset(struct boot_loader_state *, const struct flash_area *);
uint32_t bootutil_max_image_size(struct boot_loader_state *, const struct flash_area *);

fih_ret boot_nv_security_counter_get(uint32_t image, fih_int *counter);
fih_ret boot_nv_security_counter_is_update_possible(uint32_t image, uint32_t counter);

enum { BOOT_HOOK_REGULAR = 1 };
fih_ret boot_image_check_hook(int img_index, int slot);

void log_error(const char *format, ...);
#define BOOT_LOG_MODULE_DECLARE(name) struct name
#define BOOT_LOG_ERR log_error

void feed_stand_in(void);
#define MCUBOOT_WATCHDOG_FEED feed_stand_in

#endif
