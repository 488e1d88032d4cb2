/* Firmware files: read whole, and told from the containers that build tools also write. */
#ifndef PERK_CLI_FIRMWARE_FILE_H
#define PERK_CLI_FIRMWARE_FILE_H

#include "input.h"

#define FIRMWARE_MAX_BYTES ((size_t)256 << 20)

/* Enough of a file's start to tell what it is. */
raw_file firmware_load_start(const input *in);
raw_file firmware_load_rest(const input *in, const raw_file *start);

typedef struct {
    const char *name;      /* such as "an ELF file" */
    const char *to_binary; /* a command, from IN to OUT.bin */
    const char *names;     /* patterns for matches_any() */
    const char *magic;     /* how a binary one starts */
    char mark;             /* how a line of digits starts in a text, and how many it has at least */
    size_t fewest_digits;
} container;

#define CONTAINER_INTEL_HEX container_by_name(".hex")

/* Each gives null for anything else. */
const container *container_by_content(const raw_file *start);
const container *container_by_name(const char *path);

#endif
