/* The user's text, such as a file's name, made safe to show. */
#ifndef PERK_CLI_PRINTABLE_H
#define PERK_CLI_PRINTABLE_H

/* A copy with \xNN for each byte that is not UTF-8, or whose character could end the line, steer a
 * terminal or reorder what it shows. */
const char *printable(const char *text);

#endif
