/* Text as editors and mail leave it. Keys pass through here, so no branch or address depends on
 * which hexadecimal digit a character is. */
#ifndef PERK_CLI_TEXT_H
#define PERK_CLI_TEXT_H

#include <stddef.h>
#include <stdint.h>

#define TEXT_LINE_BYTES 2048

typedef struct {
    const uint8_t *next;
    size_t left;
    enum { TEXT_UTF8, TEXT_UTF16_LE, TEXT_UTF16_BE } encoding;
    size_t number;              /* of `line`, from 1; 0 past the end */
    int is_unfinished;          /* the next advance gives more of the same line */
    char line[TEXT_LINE_BYTES]; /* in lower case, without blanks or # comment; empty past the end */
} text_reader;

/* Each moves on to a line that is not empty. A byte-order mark picks the
 * encoding. A character that is not ASCII reads as '?', and a long line comes in pieces. */
void text_open(text_reader *reader, const uint8_t *text, size_t size);
void text_advance(text_reader *reader);

/* Copies a whole text as a string, of at most size + 1 bytes, with its case and its # comments but
 * without blanks and line ends. Returns 0 if it is no text: it goes on after a null character. */
int text_without_blanks(char *out, const uint8_t *text, size_t size);

/* The value of a lower-case hexadecimal digit, or -1. */
int text_hex_value(char digit);
char text_hex_digit(unsigned value);

#endif
