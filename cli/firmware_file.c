#include "posix.h"

#include "base/bytes.h"
#include "firmware_file.h"
#include "process.h"
#include "text.h"

#define START_BYTES 4096

raw_file firmware_load_start(const input *in) {
    return input_load(in, START_BYTES);
}

/* A file's times can miss a change, as when a linker writes through a mapping. */
static void require_same_bytes(const input *in, const raw_file *file) {
    uint8_t *piece = allocate(PIECE_BYTES);
    input_go_back(in, file->size);
    for (size_t at = 0, size = PIECE_BYTES; size == PIECE_BYTES; at += size) {
        size = input_read(in, piece, PIECE_BYTES);
        if (size != perk_min(PIECE_BYTES, file->size - at) ||
            memcmp(piece, file->bytes + at, size) != 0)
            input_changed(in->name);
    }
}

/* A pipe does not tell its size, so the room grows in place. */
raw_file firmware_load_rest(const input *in, const raw_file *start) {
    raw_file file = {in->name, memcpy(allocate(start->size), start->bytes, start->size),
                     start->size};
    if (in->status && in->status->st_size > (off_t)FIRMWARE_MAX_BYTES)
        file.size = FIRMWARE_MAX_BYTES + 1;
    for (size_t room = START_BYTES + 1; file.size == room && room <= FIRMWARE_MAX_BYTES;) {
        room = perk_min(room + room / 8, FIRMWARE_MAX_BYTES + 1);
        file.bytes = resize_latest(room);
        file.size += input_read(in, file.bytes + file.size, room - file.size);
    }
    if (file.size) input_require_size(&file, FIRMWARE_MAX_BYTES, "firmware");
    if (in->status) require_same_bytes(in, &file);
    return file;
}

/* ---- Containers ---- */

/* A gap is erased flash on the device. */
static const container containers[] = {
    {"Intel HEX", "objcopy -I ihex -O binary --gap-fill 0xff IN OUT.bin", "*.hex *.ihex", NULL, ':',
     9},
    {"an S-record file", "objcopy -I srec -O binary --gap-fill 0xff IN OUT.bin", "*.srec *.s19",
     NULL, 's', 9},
    {"a TI-TXT file", "objcopy -O binary ITS.elf OUT.bin", "", NULL, '@', 4},
    {"an ELF file", "arm-none-eabi-objcopy -O binary IN OUT.bin", "*.elf *.axf", "\177ELF", 0, 0},
    {"a UF2 file", "uf2conv.py --convert --output OUT.bin IN", "*.uf2", "UF2\nWQ]\x9e", 0, 0},
    {"a DfuSe file", "objcopy -O binary ITS.elf OUT.bin", "", "DfuSe\1", 0, 0},
    {0}};

const container *container_by_content(const raw_file *start) {
    text_reader *text =
        text_open(&(raw_file){NULL, start->bytes, perk_min(start->size, START_BYTES)});
    while (matches_any(text->line, ";* //*")) text_advance(text); /* comments */
    const size_t digits = strspn(text->line + 1, "0123456789abcdef");
    for (const container *c = containers; c->name; c++) {
        if (c->magic
                ? has_start(start, c->magic)
                : text->line[0] == c->mark && digits >= c->fewest_digits && !text->line[1 + digits])
            return c;
    }
    return NULL;
}

const container *container_by_name(const char *path) {
    for (const container *c = containers; c->name; c++)
        if (matches_any(lower_case(path), c->names)) return c;
    return NULL;
}
