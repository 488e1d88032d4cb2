/* A signed image, as it lies in the slot: this header, the application from its vector table on,
 * and a plain signature of both. */
#ifndef IMAGE_H
#define IMAGE_H

#include <stdint.h>
#include <string.h>

/* A length and a purpose, so that nothing else that the keys sign can pass for an image.
 * Put your product's name here. */
#define IMAGE_PURPOSE "\020example firmware"
#define IMAGE_FORMAT 1

/* The vector table's offset, which keeps it aligned for VTOR. application.ld has it too. */
#define IMAGE_VECTORS_AT 512

/* Versions below this one are refused. A product that raises its floor in the field keeps it in
 * one-time programmable memory. */
#ifndef VERSION_FLOOR
#define VERSION_FLOOR 1
#endif

typedef struct {
    char purpose[32]; /* IMAGE_PURPOSE, then zeros */
    uint32_t format;  /* IMAGE_FORMAT */
    uint32_t version;
    uint32_t size; /* of all that is signed, this header included */
} image_header;

/* Each says why an image is to be refused, or gives null. Only a signature shows that the header
 * tells the truth. */
static inline const char *image_form_objection(const image_header *header) {
    const char purpose[sizeof header->purpose] = IMAGE_PURPOSE;
    if (memcmp(header->purpose, purpose, sizeof purpose) != 0 || header->format != IMAGE_FORMAT)
        return "no image for this product";
    return header->size < IMAGE_VECTORS_AT + 2 * sizeof(uint32_t) ? "no vector table" : NULL;
}

static inline const char *image_version_objection(const image_header *header) {
    const uint32_t floor = VERSION_FLOOR;
    return header->version < floor ? "version below the floor" : NULL;
}

#endif
