/* Firmware files: read whole, and told from the containers that build tools also write. */
#ifndef PERK_CLI_FIRMWARE_FILE_H
#define PERK_CLI_FIRMWARE_FILE_H

#include "input.h"
#include "raw_file.h"

#define FIRMWARE_MAX_BYTES ((size_t)256 << 20)

/* Enough of a file's start to tell what it is. */
raw_file firmware_load_start(const input *in);
raw_file firmware_load_rest(const input *in, const raw_file *start);

typedef struct {
    const char *name;      /* such as "an ELF file" */
    const char *to_binary; /* a command, less its two files */
} container;

/* Each gives null for anything else. */
const container *container_by_content(const raw_file *start);
const container *container_by_name(const char *path);

/* For a file that is about to be signed as it is. `start` is null if nothing is read yet. */
void warn_if_container(const input *in, const raw_file *start);

#endif
