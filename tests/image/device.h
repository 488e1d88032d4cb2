/* What test_port.py compiles for device.c. */
#ifndef DEVICE_H
#define DEVICE_H

#include <perk_mcuboot.h>

enum { SOUND, COUNTER_UNREADABLE, COUNTER_STUCK, FLASH_FAILS, SLOT_NOT_OPEN, HIDES_THE_FLIP_ONCE };

typedef struct {
    const uint8_t *image;
    uint32_t size, room; /* the most that MCUboot allows an image */
    int slot;
    uint32_t counter;
    unsigned revoked; /* a bit for each key */
    int fault;
    int32_t flipped; /* the offset of a byte that reads wrong, or -1 */
} trial;

void manuals_trust(int image_index, perk_image_request *request); /* its perk_mcuboot_trust() */
extern const trial trials[];                                      /* up to one without an image */

#endif
