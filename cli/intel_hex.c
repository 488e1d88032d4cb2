#include "intel_hex.h"

#include <inttypes.h>
#include <openssl/crypto.h>
#include <string.h>

#include "firmware_file.h"
#include "text.h"

enum { DATA, END, SEGMENT, SEGMENT_ENTRY, LINEAR, LINEAR_ENTRY };
/* A record's bytes are a count, an offset of two, a type, the data and a checksum. */
enum { COUNT_AT, OFFSET_AT, TYPE_AT = 3, DATA_AT, OVERHEAD, MOST_BYTES = OVERHEAD + UINT8_MAX };
enum { ROW_BYTES = 16, SEGMENT_BYTES = 0x10000 };
#define ADDRESSES ((uint64_t)1 << 32)

static uint8_t sum_of(const uint8_t *bytes, size_t size) {
    uint8_t sum = 0;
    while (size--) sum = (uint8_t)(sum + bytes[size]);
    return sum;
}

/* ---- Reading ---- */

typedef struct {
    const char *name;
    text_reader *text;
    size_t line; /* of `record` */
    uint8_t record[MOST_BYTES];
    uint64_t base, limit; /* where offsets start, and where they would wrap round */
    uint64_t start, end;  /* the addresses of a data record */
} parser;

__attribute__((noreturn)) static void refuse(const parser *p, const char *cause) {
    fail(p->name, "line %zu: %s", p->line, cause);
}

static void read_record(parser *p) {
    static const uint8_t counts[] = {
        [SEGMENT] = 2, [SEGMENT_ENTRY] = 4, [LINEAR] = 2, [LINEAR_ENTRY] = 4};
    const char *line = p->text->line;
    while (*line == ';' || strncmp(line, "//", 2) == 0) text_advance(p->text); /* comments */
    if (!*line) refuse(p, "the Intel HEX stops here without an end record, so it may be cut");
    p->line = p->text->number;
    size_t size = 0;
    if (*line != ':' || !OPENSSL_hexstr2buf_ex(p->record, MOST_BYTES, &size, line + 1, '\0'))
        refuse(p, "not a record of Intel HEX, which is ':' and pairs of hexadecimal digits");
    const unsigned count = p->record[COUNT_AT], type = p->record[TYPE_AT];
    if (size != OVERHEAD + count) refuse(p, "the record's length is not what it states");
    if (sum_of(p->record, size)) refuse(p, "the record's checksum is wrong");
    if (type > LINEAR_ENTRY) refuse(p, "the record's type is unknown");
    if (type != DATA && count != counts[type])
        refuse(p, "the record's length does not fit its type");
    text_advance(p->text);
}

static uint64_t big_endian16(const uint8_t *bytes) {
    return (uint64_t)bytes[0] << 8 | bytes[1];
}

/* Moves on to a record with data. Returns 0 at the end record. */
static int next_data(parser *p, intel_hex *hex) {
    for (read_record(p); p->record[TYPE_AT] != END; read_record(p)) {
        const uint8_t type = p->record[TYPE_AT], *data = p->record + DATA_AT;
        if (type == SEGMENT || type == LINEAR) {
            p->base = big_endian16(data) << (type == SEGMENT ? 4 : 16);
            p->limit = type == SEGMENT ? p->base + SEGMENT_BYTES : ADDRESSES;
        } else if (type != DATA) {
            hex->entry_type = type;
            memcpy(hex->entry, data, sizeof hex->entry);
        } else if (p->record[COUNT_AT]) {
            p->start = p->base + big_endian16(p->record + OFFSET_AT);
            p->end = p->start + p->record[COUNT_AT];
            if (p->end > p->limit) refuse(p, "the record's addresses wrap round");
            return 1;
        }
    }
    for (; (p->line = p->text->number) != 0; text_advance(p->text))
        if (strchr(p->text->line, ':')) refuse(p, "a record follows the end record");
    return 0;
}

static parser start_parser(const raw_file *text) {
    return (parser){.name = text->name, .text = text_open(text), .limit = ADDRESSES};
}

/* Records come in any order, so a first pass finds their span. */
const intel_hex *intel_hex_parse(const raw_file *text) {
    intel_hex *hex = allocate(sizeof *hex);
    uint64_t low = ADDRESSES, high = 0;
    for (parser p = start_parser(text); next_data(&p, hex);) {
        if (p.start < low) low = p.start;
        if (p.end > high) high = p.end;
        if (high - low <= FIRMWARE_MAX_BYTES) continue;
        refuse(&p, formatted("the data spans 0x%08" PRIx64 " to 0x%08" PRIx64
                             ", too large to be firmware (over %zu bytes)",
                             low, high - 1, FIRMWARE_MAX_BYTES));
    }
    const size_t size = high ? (size_t)(high - low) : 0;
    hex->flat = (raw_file){text->name, memset(allocate(size), 0xFF, size), size};
    hex->is_written = allocate(size);
    hex->address = (uint32_t)low;
    for (parser p = start_parser(text); next_data(&p, hex);) {
        const size_t at = (size_t)(p.start - low), count = p.record[COUNT_AT];
        if (memchr(hex->is_written + at, 1, count))
            refuse(&p, formatted("the record at 0x%08" PRIx64 " overlaps an earlier one", p.start));
        memcpy(hex->flat.bytes + at, p.record + DATA_AT, count);
        memset(hex->is_written + at, 1, count);
    }
    return hex;
}

/* ---- Writing ---- */

static void write_record(output *out, uint8_t type, uint32_t offset, const uint8_t *data,
                         size_t count) {
    uint8_t record[OVERHEAD + ROW_BYTES] = {(uint8_t)count, (uint8_t)(offset >> 8), (uint8_t)offset,
                                            type};
    memcpy(record + DATA_AT, data, count);
    record[DATA_AT + count] = (uint8_t)-sum_of(record, DATA_AT + count);
    char line[2 * sizeof record + 2] = ":";
    OPENSSL_buf2hexstr_ex(line + 1, sizeof line - 1, NULL, record, OVERHEAD + count, '\0');
    output_text(out, line);
    output_text(out, "\n");
}

void intel_hex_write(output *out, const intel_hex *hex) {
    if (hex->address + (uint64_t)hex->flat.size > ADDRESSES)
        fail(hex->flat.name, "the output would pass the last address, 0xffffffff");
    uint32_t page = 0;
    for (size_t at = 0; at < hex->flat.size;) {
        const uint32_t address = hex->address + (uint32_t)at;
        const size_t most = ROW_BYTES - address % ROW_BYTES;
        size_t count = 0;
        while (count < most && at + count < hex->flat.size && hex->is_written[at + count]) count++;
        if (count && address >> 16 != page) {
            page = address >> 16;
            write_record(out, LINEAR, 0, (const uint8_t[]){(uint8_t)(page >> 8), (uint8_t)page}, 2);
        }
        if (count) write_record(out, DATA, address, hex->flat.bytes + at, count);
        at += count ? count : 1;
    }
    if (hex->entry_type) write_record(out, hex->entry_type, 0, hex->entry, sizeof hex->entry);
    write_record(out, END, 0, hex->entry, 0);
}
