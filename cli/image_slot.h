/* How far an image may grow: its slot ends in a trailer, most of which looks like padding. */
#ifndef PERK_CLI_IMAGE_SLOT_H
#define PERK_CLI_IMAGE_SLOT_H

#include "arguments.h"
#include "image_file.h"

typedef struct {
    uint64_t size;
    uint64_t reserved;  /* at its end: the trailer, and what a swap needs beside it */
    const char *advice; /* on what was assumed */
} image_slot;

/* From the options and the image's padding. Fails if neither gives the slot's size, or if anything
 * but padding follows the image. */
image_slot slot_for(const arguments *given, const image_file *image);

/* Fails if MCUboot would refuse an image of `size` bytes as too large. */
void require_room(const image_slot *slot, const image_file *image, size_t size);

#define HELP_SLOT                                                                                  \
    "\nMCUboot erases an update that is too large, so describe its slot:\n"                        \
    "  -S, --slot-size N      required, unless the image is padded to it\n"                        \
    "      --swap-mode MODE   offset, move, scratch, overwrite or direct-xip;\n"                   \
    "                         default: the one with the least room\n"                              \
    "      --overwrite-only   imgtool's name for --swap-mode overwrite\n"                          \
    "      --sector-size N    of the slots' largest sector; default: 4096\n"                       \
    "      --align N          default: the most that the image's trailer allows, or else 32\n"     \
    "  -M, --max-sectors N    default: one for each 2 kB or smaller sector, and at least 128\n"    \
    "      --max-align N      default: as the image's trailer says, or else --align\n"

#endif
