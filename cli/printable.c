#include "printable.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "process.h"

#define ESCAPE_BYTES (sizeof "\\xNN" - 1)

/* Unicode's Bidi_Control characters, which iswprint() lets through. */
static int changes_direction(wchar_t c) {
    return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

const char *printable(const char *text) {
    (void)setlocale(LC_CTYPE, "C.UTF-8"); /* not the user's: scripts often run with none */
    const char *end = text + strlen(text);
    char *shown = allocate(ESCAPE_BYTES * strlen(text) + 1), *at = shown;
    while (text < end) {
        wchar_t c;
        mbstate_t state = {0};
        size_t left = (size_t)(end - text), size = mbrtowc(&c, text, left, &state);
        if (size <= left && iswprint((wint_t)c) && !changes_direction(c)) {
            while (size-- > 0) *at++ = *text++;
        } else {
            at += snprintf(at, ESCAPE_BYTES + 1, "\\x%02x", (unsigned char)*text++);
        }
    }
    return shown;
}
