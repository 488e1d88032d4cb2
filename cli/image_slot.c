#include "image_slot.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "process.h"

/* The trailer is a swap status of three writes for each sector, four fields, and a magic number.
 * The last five are aligned to max-align. An overwriting bootloader keeps two fields and no status.
 */
enum { WRITES_PER_SECTOR = 3, SWAP_FIELDS = 4, OVERWRITE_FIELDS = 2, MAGIC_BYTES = 16 };
enum { USUAL_MAX_ALIGN = 8, LARGEST_ALIGN = 32, USUAL_SECTORS = 128, SMALL_SECTOR_BYTES = 2048 };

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
    const uint8_t *bytes = image->file.bytes;
    for (size_t at = image->layout.end; at < end && at < image->file.size; at++) {
        if (bytes[at] == bytes[image->layout.end] && (bytes[at] == 0xFF || bytes[at] == 0))
            continue;
        fail(image->file.name, "the image ends at byte %zu, and byte %zu after it is not padding",
             image->layout.end, at);
    }
}

/* ---- The slot ---- */

/* What is not given errs towards a long trailer. */
static void size_trailer(image_slot *slot, const arguments *given, uint64_t max_align) {
    if (given->max_align)
        max_align = larger(max_align, alignment("--max-align", given->max_align, USUAL_MAX_ALIGN));
    uint64_t align = max_align ? max_align : LARGEST_ALIGN;
    uint64_t sectors = larger(USUAL_SECTORS, slot->size / SMALL_SECTOR_BYTES);
    if (given->align) align = alignment("--align", given->align, 1);
    if (given->max_sectors) sectors = number("--max-sectors", given->max_sectors);
    max_align = larger(max_align, larger(align, USUAL_MAX_ALIGN));

    slot->trailer_bytes = larger(MAGIC_BYTES, max_align);
    if (given->overwrite_only) {
        slot->trailer_bytes += OVERWRITE_FIELDS * max_align;
        return;
    }
    slot->trailer_bytes += SWAP_FIELDS * max_align + sectors * WRITES_PER_SECTOR * align;
    if (given->align && given->max_sectors) return;
    slot->advice = formatted("%s; that is for --align %" PRIu64 " --max-sectors %" PRIu64
                             ", so give your own if they are lower",
                             slot->advice, align, sectors);
}

image_slot slot_for(const arguments *given, const image_file *image) {
    const size_t file_size = image->file.size;
    const unsigned max_align = stated_max_align(image);
    image_slot slot = {.advice = ""};
    if (given->slot_size) slot.size = number("--slot-size", given->slot_size);
    if (max_align && (!slot.size || slot.size > file_size)) slot.size = file_size;
    if (!slot.size && file_size > image->layout.end) {
        slot.size = file_size;
        slot.advice = "; the padding is taken to fill the slot, unless you give --slot-size";
    }
    if (!slot.size &&
        (given->align || given->max_align || given->max_sectors || given->overwrite_only))
        usage_error(given, "the image is not padded, so its trailer's options need --slot-size");
    size_trailer(&slot, given, max_align);
    const uint64_t trailer_at = file_size > slot.trailer_bytes ? file_size - slot.trailer_bytes : 0;
    require_erased(image, max_align ? trailer_at : file_size);
    return slot;
}

void require_room(const image_slot *slot, const image_file *image, size_t size) {
    if (!slot->size || size + slot->trailer_bytes <= slot->size) return;
    fail(image->file.name,
         "the signature does not fit the slot of %" PRIu64 " bytes: the image would have %zu, and "
         "the trailer takes %" PRIu64 "%s",
         slot->size, size, slot->trailer_bytes, slot->advice);
}
