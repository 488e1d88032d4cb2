#include "text.h"

#include <string.h>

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
static unsigned take_unit(text_reader *reader) {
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

/* LF, CR LF and a lone CR each end a line. */
static int ends_line(text_reader *reader, unsigned unit) {
    if (unit == '\r' && reader->left > 0) {
        const uint8_t *next = reader->next;
        size_t left = reader->left;
        if (take_unit(reader) != '\n') {
            reader->next = next;
            reader->left = left;
        }
    }
    return unit == '\r' || unit == '\n';
}

static void read_line(text_reader *reader) {
    size_t length = 0;
    int in_comment = 0;
    while (reader->left > 0 && length < sizeof reader->line - 1) {
        unsigned unit = take_unit(reader);
        if (ends_line(reader, unit)) break;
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

static void start(text_reader *reader, const uint8_t *text, size_t size) {
    *reader = (text_reader){.next = text, .left = size, .encoding = TEXT_UTF8};
    if (skip(reader, "\xFF\xFE")) {
        reader->encoding = TEXT_UTF16_LE;
    } else if (skip(reader, "\xFE\xFF")) {
        reader->encoding = TEXT_UTF16_BE;
    } else {
        skip(reader, "\xEF\xBB\xBF");
    }
}

void text_open(text_reader *reader, const uint8_t *text, size_t size) {
    start(reader, text, size);
    text_advance(reader);
}

int text_without_blanks(char *out, const uint8_t *text, size_t size) {
    text_reader reader;
    int has_ended = 0;
    for (start(&reader, text, size); reader.left > 0;) {
        const unsigned unit = take_unit(&reader);
        if (unit && has_ended) return 0;
        has_ended = unit == 0;
        if (unit > ' ') *out++ = (char)(unit > '~' ? '?' : unit);
    }
    *out = '\0';
    return 1;
}
