/* Intel HEX, as flat bytes and a map of which of them the file has. Its holes must survive: flash
 * with ECC takes one write only, so imgtool leaves out what the bootloader will write. */
#ifndef PERK_CLI_INTEL_HEX_H
#define PERK_CLI_INTEL_HEX_H

#include "output.h"

typedef struct {
    raw_file flat;       /* from the lowest address to the highest; a hole reads as 0xff */
    uint8_t *is_written; /* a flag for each of those bytes */
    uint32_t address;    /* of the first */
    uint8_t entry_type;  /* of the record with the entry point, or 0 if there is none */
    uint8_t entry[4];
} intel_hex;

/* Fails, with the line, if the text is damaged or spans more than firmware may. */
const intel_hex *intel_hex_parse(const raw_file *text);

void intel_hex_write(output *out, const intel_hex *hex);

#endif
