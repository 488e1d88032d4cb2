/* How far an image may grow: its slot ends in a trailer, most of which looks like padding. */
#ifndef PERK_CLI_IMAGE_SLOT_H
#define PERK_CLI_IMAGE_SLOT_H

#include "arguments.h"
#include "image_file.h"

typedef struct {
    uint64_t size; /* 0 if neither the options nor the padding tell */
    uint64_t trailer_bytes;
    const char *advice; /* on what was assumed */
} image_slot;

/* From imgtool's options and the image's padding. Fails if anything else follows the image. */
image_slot slot_for(const arguments *given, const image_file *image);

/* Fails unless an image of `size` bytes keeps clear of the trailer. */
void require_room(const image_slot *slot, const image_file *image, size_t size);

#define HELP_SLOT                                                                                  \
    "\nAs for imgtool, so that the signature keeps clear of the slot's trailer:\n"                 \
    "  -S, --slot-size N      default: a padded image's size, or else no limit\n"                  \
    "      --align N          default: the most that the image's trailer allows, or else 32\n"     \
    "  -M, --max-sectors N    default: one for each 2 kB of the slot, and at least 128\n"          \
    "      --max-align N      default: as the image's trailer says, or else --align\n"             \
    "      --overwrite-only   the trailer has no swap status\n"

#endif
