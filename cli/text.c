#include "text.h"

#include <string.h>

#include "process.h"

#define NOT_ASCII 0x7F

/* All ones if low <= value <= high, else 0. */
static unsigned within(unsigned value, unsigned low, unsigned high) {
    return ((((value - low) | (high - value)) >> 16) & 1) - 1;
}

int text_hex_value(char digit) {
    unsigned c = (unsigned char)digit;
    return (int)((within(c, '0', '9') & (c - '0' + 1)) | (within(c, 'a', 'f') & (c - 'a' + 11))) -
           1;
}

char text_hex_digit(unsigned value) {
    return (char)('0' + value + (within(value, 10, 15) & ('a' - '0' - 10)));
}

static int skip(text_reader *reader, const char *bytes) {
    size_t size = strlen(bytes);
    if (reader->left < size || memcmp(reader->next, bytes, size) != 0) return 0;
    reader->next += size;
    reader->left -= size;
    return 1;
}

static unsigned take_byte(text_reader *reader) {
    reader->left--;
    return *reader->next++;
}

/* The next code unit. No-break spaces, which web pages indent with, come back as spaces. */
static unsigned take_plain_unit(text_reader *reader) {
    if (reader->encoding == TEXT_UTF8) {
        if (*reader->next == 0xC2 && skip(reader, "\xC2\xA0")) return ' ';
        return take_byte(reader);
    }
    unsigned first = take_byte(reader);
    if (reader->left == 0) return '?';
    unsigned second = take_byte(reader);
    unsigned unit = reader->encoding == TEXT_UTF16_LE ? first | second << 8 : first << 8 | second;
    return unit == 0xA0 ? ' ' : unit;
}

/* In a quoted string, the quotes read as spaces, and an escape as what it stands for. */
static unsigned take_unit(text_reader *reader) {
    unsigned unit = take_plain_unit(reader);
    if (!reader->is_quoted) return unit;
    if (unit == '"' || unit == '\'') return ' ';
    if (unit != '\\' || reader->left == 0) return unit;
    unit = take_plain_unit(reader);
    return unit == 'n' ? '\n' : unit == 'r' ? '\r' : unit == 't' ? '\t' : unit;
}

static void read_line(text_reader *reader) {
    size_t length = 0;
    int in_comment = 0;
    while (reader->left > 0 && length < sizeof reader->line - 1) {
        unsigned unit = take_unit(reader);
        const int completes_cr_lf = reader->is_after_cr && unit == '\n';
        reader->is_after_cr = unit == '\r';
        if (completes_cr_lf) continue;
        if (unit == '\r' || unit == '\n') break;
        if (unit == '#') in_comment = 1;
        if (in_comment || unit == ' ' || unit == '\t') continue;
        if (unit < ' ' || unit > '~') unit = '?';
        reader->line[length++] = (char)(unit | (within(unit, 'A', 'Z') & 0x20));
    }
    reader->line[length] = '\0';
    reader->is_unfinished = length == sizeof reader->line - 1;
}

void text_advance(text_reader *reader) {
    while (reader->left > 0) {
        if (!reader->is_unfinished) reader->number++;
        read_line(reader);
        if (reader->line[0] != '\0') return;
    }
    reader->line[0] = '\0';
    reader->number = 0;
}

int has_start(const raw_file *file, const char *start) {
    return file->size >= strlen(start) && memcmp(file->bytes, start, strlen(start)) == 0;
}

/* On the heap, where the line is wiped at exit. */
static text_reader *start(const raw_file *text) {
    text_reader *reader = allocate(sizeof *reader);
    reader->next = text->bytes;
    reader->left = text->size;
    if (skip(reader, "\xFF\xFE")) {
        reader->encoding = TEXT_UTF16_LE;
    } else if (skip(reader, "\xFE\xFF")) {
        reader->encoding = TEXT_UTF16_BE;
    } else {
        skip(reader, "\xEF\xBB\xBF");
    }
    return reader;
}

text_reader *text_open(const raw_file *text) {
    text_reader *reader = start(text);
    /* Among real lines, a backslash belongs to a comment, as in C:\new. */
    size_t end = text->size;
    while (end > 0 && text->bytes[end - 1] <= ' ') end--;
    reader->is_quoted = !memchr(text->bytes, '\n', end) && !memchr(text->bytes, '\r', end);
    text_advance(reader);
    return reader;
}

char *text_without_blanks(const raw_file *text) {
    text_reader *reader = start(text);
    char *flat = allocate(text->size + 1), *out = flat;
    int has_ended = 0;
    for (reader->is_quoted = 1; reader->left > 0;) {
        const unsigned unit = take_unit(reader);
        if (unit && has_ended) return NULL;
        has_ended = unit == 0;
        if (unit == ' ' || within(unit, '\t', '\r') || has_ended) continue;
        *out++ = (char)(within(unit, '!', '~') ? unit : NOT_ASCII);
    }
    return flat;
}

int is_text(const raw_file *file) {
    const char *flat = text_without_blanks(file);
    return flat && *flat && !strchr(flat, NOT_ASCII);
}
