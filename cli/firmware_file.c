#include "posix.h"

#include <string.h>
#include <strings.h>

#include "firmware_file.h"
#include "process.h"
#include "text.h"

#define START_BYTES 4096

raw_file firmware_load_start(const input *in) {
    raw_file start = {.name = in->name};
    start.bytes = input_load(in, &start.size, START_BYTES);
    return start;
}

/* A pipe does not tell its size, so the room for it grows in a few large steps. */
raw_file firmware_load_rest(const input *in, const raw_file *start) {
    raw_file file = *start;
    struct stat status;
    const off_t stated = fstat(in->fd, &status) == 0 ? status.st_size : 0;
    if (stated > (off_t)FIRMWARE_MAX_BYTES) file.size = FIRMWARE_MAX_BYTES + 1;
    for (size_t room = START_BYTES; file.size > room && file.size <= FIRMWARE_MAX_BYTES;) {
        room = (size_t)stated > room ? (size_t)stated : 16 * room;
        if (room > FIRMWARE_MAX_BYTES) room = FIRMWARE_MAX_BYTES;
        file.bytes = input_load_more(in, file.bytes, &file.size, room);
    }
    if (file.size) input_require_size(in, file.size, FIRMWARE_MAX_BYTES, "firmware");
    return file;
}

/* ---- Containers ---- */

/* A gap is erased flash on the device. */
static const container intel_hex = {"Intel HEX", "objcopy -I ihex -O binary --gap-fill 0xff"},
                       s_records = {"an S-record file",
                                    "objcopy -I srec -O binary --gap-fill 0xff"},
                       elf = {"an ELF file", "arm-none-eabi-objcopy -O binary"};

static int is_record(const char *line, char mark) {
    enum { FEWEST_DIGITS = 9 };
    const size_t digits = line[0] == mark ? strspn(line + 1, "0123456789abcdef") : 0;
    return digits >= FEWEST_DIGITS && line[1 + digits] == '\0';
}

const container *container_by_content(const raw_file *start) {
    if (start->size >= 4 && memcmp(start->bytes, "\177ELF", 4) == 0) return &elf;
    text_reader text;
    text_open(&text, start->bytes, start->size < START_BYTES ? start->size : START_BYTES);
    if (is_record(text.line, ':')) return &intel_hex;
    return is_record(text.line, 's') ? &s_records : NULL;
}

const container *container_by_name(const char *path) {
    static const struct {
        const char *ending;
        const container *kind;
    } endings[] = {{".hex", &intel_hex}, {".ihex", &intel_hex}, {".srec", &s_records},
                   {".s19", &s_records}, {".elf", &elf},        {".axf", &elf}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i].ending) == 0) return endings[i].kind;
    return NULL;
}

void warn_if_container(const input *in, const raw_file *start) {
    raw_file peeked = {.bytes = allocate(START_BYTES)};
    if (!start) {
        const ssize_t size = pread(in->fd, peeked.bytes, START_BYTES, 0); /* fails on a pipe */
        peeked.size = size > 0 ? (size_t)size : 0;
    }
    const container *kind = container_by_content(start ? start : &peeked);
    if (!kind) kind = container_by_name(in->name);
    if (!kind) return;
    warn(in->name, formatted("looks like %s, so a device will see other bytes than those signed; "
                             "for firmware, sign the output of '%s IN OUT.bin'",
                             kind->name, kind->to_binary));
}
