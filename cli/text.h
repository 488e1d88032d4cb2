/* Text as editors and mail leave it. Keys pass through here, so no branch or address depends on
 * which hexadecimal digit a character is. */
#ifndef PERK_CLI_TEXT_H
#define PERK_CLI_TEXT_H

#include "raw_file.h"

#define TEXT_LINE_BYTES 2048
#define TEXT_PER_BYTE 16 /* the room for each byte that is spelled out: UTF-16 can take over 6 */

typedef struct {
    const uint8_t *next;
    size_t left;
    enum { TEXT_UTF8, TEXT_UTF16_LE, TEXT_UTF16_BE } encoding;
    int is_quoted;              /* a string from JSON or a CI variable, with \n for a line end */
    size_t number;              /* of `line`, from 1; 0 past the end */
    int is_after_cr;            /* LF, CR LF and a lone CR each end a line */
    int is_unfinished;          /* the next advance gives more of the same line */
    char line[TEXT_LINE_BYTES]; /* in lower case, without blanks or # comment; empty past the end */
} text_reader;

/* Each moves on to a line that is not empty. A byte-order mark picks the
 * encoding. A character that is not ASCII reads as '?', and a long line comes in pieces. */
text_reader *text_open(const raw_file *text);
void text_advance(text_reader *reader);

/* A whole text as a string, with its case and its # comments but without blanks, quotes and line
 * ends. Null if it is no text: it goes on after a null character. */
char *text_without_blanks(const raw_file *text);

/* 1 if it is printable ASCII, in any of the encodings. */
int is_text(const raw_file *file);

int has_start(const raw_file *file, const char *start);

/* The value of a lower-case hexadecimal digit, or -1. */
int text_hex_value(char digit);
char text_hex_digit(unsigned value);

#endif
