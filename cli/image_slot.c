#include "image_slot.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "process.h"

/* MCUboot swaps with short writes only, but overwrites flash that takes whole pages too. */
enum { MAGIC_BYTES = 16, USUAL_MAX_ALIGN = 8, LARGEST_SWAP_ALIGN = 32, LARGEST_ALIGN = 4096 };
enum { USUAL_SECTORS = 128, USUAL_SECTOR_BYTES = 4096, SMALL_SECTOR_BYTES = 2048 };

/* A trailer is a swap's status, some fields of max-align bytes, and a magic number. */
typedef struct {
    const char *name;
    unsigned writes, fields; /* the status has that many writes for each sector */
    enum { NO_SWAP, THROUGH_SCRATCH, THROUGH_SPARE_SECTOR } swap;
} swap_mode;

static const swap_mode modes[] = {{"move", 3, 4, THROUGH_SPARE_SECTOR},
                                  {"offset", 2, 5, THROUGH_SPARE_SECTOR},
                                  {"scratch", 3, 4, THROUGH_SCRATCH},
                                  {"overwrite", 0, 3, NO_SWAP},
                                  {"direct-xip", 0, 3, NO_SWAP}};

typedef struct {
    uint64_t slot_size, sector_size, align, max_align, max_sectors;
} flash;

/* ---- The options ---- */

static uint64_t number(const char *option, const char *text) {
    const int is_hex = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    char *end;
    const uint64_t value = strtoull(text, &end, is_hex ? 16 : 10);
    if (!isdigit((unsigned char)text[0]) || *end || value == 0 || value > UINT32_MAX)
        fail(option, "'%s' is not a number from 1 to 0xffffffff, in decimal or with 0x", text);
    return value;
}

static uint64_t alignment(const char *option, const char *text, unsigned least) {
    const uint64_t value = number(option, text);
    if (value < least || value > LARGEST_ALIGN || (value & (value - 1)))
        fail(option, "'%s' is not a power of two from %u to %d", text, least, LARGEST_ALIGN);
    return value;
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* ---- The padding ---- */

/* The max-align that a trailer's magic number states, or 0 if the file ends in none. */
static unsigned stated_max_align(const image_file *image) {
    static const char usual[] = "\x77\xC2\x95\xF3\x60\xD2\xEF\x7F\x35\x52\x50\x0F\x2C\xB6\x79\x80",
                      after_align[] = "\x2D\xE1\x5D\x29\x41\x0B\x8D\x77\x67\x9C\x11\x0F\x1F\x8A";
    if (image->file.size - image->layout.end < MAGIC_BYTES) return 0;
    const uint8_t *magic = image->file.bytes + image->file.size - MAGIC_BYTES;
    if (memcmp(magic, usual, MAGIC_BYTES) == 0) return USUAL_MAX_ALIGN;
    return memcmp(magic + 2, after_align, MAGIC_BYTES - 2) ? 0 : magic[0] | (unsigned)magic[1] << 8;
}

/* The new TLV takes the place of what follows the image, which must therefore mean nothing. */
static void require_erased(const image_file *image, uint64_t end) {
    const uint8_t *bytes = image->file.bytes, *first = NULL;
    for (size_t at = image->layout.end; at < end && at < image->file.size; at++) {
        if (image->hex && !image->hex->is_written[at]) continue;
        if (!first) first = bytes + at;
        if (bytes[at] == *first && (bytes[at] == 0xFF || bytes[at] == 0)) continue;
        fail(image->file.name, "the image ends at byte %zu, and byte %zu after it is not padding",
             image->layout.end, at);
    }
}

/* ---- The slot ---- */

/* What is not given errs towards a long trailer. */
static flash flash_for(const arguments *given, uint64_t slot_size, uint64_t max_align) {
    flash f = {slot_size, USUAL_SECTOR_BYTES, .max_align = max_align};
    if (given->sector_size) f.sector_size = number("--sector-size", given->sector_size);
    if (given->max_align)
        f.max_align =
            larger(max_align, alignment("--max-align", given->max_align, USUAL_MAX_ALIGN));
    f.align = f.max_align ? f.max_align : LARGEST_SWAP_ALIGN;
    if (given->align) f.align = alignment("--align", given->align, 1);
    f.max_align = larger(f.max_align, larger(f.align, USUAL_MAX_ALIGN));
    f.max_sectors = larger(slot_size / SMALL_SECTOR_BYTES, slot_size / f.sector_size);
    f.max_sectors = larger(f.max_sectors, USUAL_SECTORS);
    if (given->max_sectors) f.max_sectors = number("--max-sectors", given->max_sectors);
    return f;
}

static uint64_t reserved_by(const swap_mode *mode, const flash *f) {
    const uint64_t fields = mode->fields * f->max_align + larger(MAGIC_BYTES, f->max_align);
    if (mode->swap == NO_SWAP) return fields;
    if (f->slot_size / f->sector_size > f->max_sectors) {
        fail("--max-sectors",
             "the slot has more sectors of %" PRIu64 " bytes than that; give the bootloader's own "
             "number, and --sector-size",
             f->sector_size);
    }
    const uint64_t status = mode->writes * f->align, trailer = f->max_sectors * status + fields;
    const uint64_t later_sectors = (trailer - 1) / f->sector_size * f->sector_size;
    /* The trailer's first sector passes through the scratch area, which has a short trailer too. */
    if (mode->swap == THROUGH_SCRATCH) return larger(trailer, later_sectors + status + fields);
    /* The image may not share that sector, and one more is the spare. */
    return later_sectors + 2 * f->sector_size + f->slot_size % f->sector_size;
}

/* The mode that is named, or else the one that leaves the least room. */
static const swap_mode *mode_for(const arguments *given, const flash *f) {
    const char *name = given->overwrite_only ? "overwrite" : given->swap_mode;
    if (given->swap_mode && strcmp(given->swap_mode, name) != 0)
        fail("--swap-mode", "'%s' contradicts --overwrite-only", given->swap_mode);
    const swap_mode *tightest = modes;
    for (const swap_mode *mode = modes; mode < modes + sizeof modes / sizeof *modes; mode++) {
        if (name && strcmp(name, mode->name) == 0) return mode;
        if (!name && reserved_by(mode, f) > reserved_by(tightest, f)) tightest = mode;
    }
    if (name)
        fail("--swap-mode", "'%s' is not offset, move, scratch, overwrite or direct-xip", name);
    return tightest;
}

image_slot slot_for(const arguments *given, const image_file *image) {
    const size_t file_size = image->file.size;
    const unsigned max_align = stated_max_align(image);
    uint64_t size = given->slot_size ? number("--slot-size", given->slot_size) : 0;
    const char *guess = "";
    if (max_align && (!size || size > file_size)) size = file_size;
    if (!size && file_size > image->layout.end) {
        size = file_size;
        guess = "; the padding is taken to fill the slot, unless you give --slot-size";
    }
    if (!size) usage_error(given, "the image is not padded to its slot, so it needs --slot-size");

    const flash f = flash_for(given, size, max_align);
    const swap_mode *mode = mode_for(given, &f);
    const uint64_t reserved = reserved_by(mode, &f);
    require_erased(image, !max_align ? file_size : file_size > reserved ? file_size - reserved : 0);
    return (image_slot){size, reserved,
                        formatted("that is for --swap-mode %s --sector-size %" PRIu64
                                  " --align %" PRIu64 " --max-sectors %" PRIu64
                                  ", so give your own if they differ%s",
                                  mode->name, f.sector_size, f.align, f.max_sectors, guess)};
}

void require_room(const image_slot *slot, const image_file *image, size_t size) {
    if (size + slot->reserved <= slot->size) return;
    fail(image->file.name,
         "the signature does not fit the slot of %" PRIu64 " bytes: the image would have %zu, and "
         "MCUboot keeps %" PRIu64 "; %s",
         slot->size, size, slot->reserved, slot->advice);
}
