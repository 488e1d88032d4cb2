/* How the program fails, and what it allocates. Every failure exits; cleaning up is left to
 * atexit() handlers, so no caller has an error path. */
#ifndef PERK_CLI_PROCESS_H
#define PERK_CLI_PROCESS_H

#include <stddef.h>
#include <stdint.h>

#define EXIT_INVALID 1 /* the signature was checked, and is false */
#define EXIT_TROUBLE 2 /* anything else */

void process_start(void);

/* Prints "perk: SUBJECT: CAUSE" through printable(), and exits. */
__attribute__((noreturn)) void quit(int status, const char *subject, const char *cause);

/* These take the cause as for printf(). */
#define fail(subject, ...) quit(EXIT_TROUBLE, subject, formatted(__VA_ARGS__))
#define reject(subject, ...) quit(EXIT_INVALID, subject, formatted(__VA_ARGS__))

/* Prints "perk: warning: SUBJECT: CAUSE", and returns. */
void warn(const char *subject, const char *cause);

/* Fails unless a call of the library gave PERK_OK. */
void require(int result, const char *subject);

/* Zeroed memory that lasts until exit and is wiped then, so it may hold secrets. */
void *allocate(size_t size);

/* Resizes the latest allocation, which may move and so must hold no secret. New bytes are unset. */
void *resize_latest(size_t size);

/* These allocate their result. */
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);
char *concatenate(const char *first, const char *second);
char *replaced(const char *text, char from, char to);
char *lower_case(const char *text);

/* `patterns` are a shell's, with spaces between them. */
int matches_any(const char *text, const char *patterns);

/* A perk_random_fn on the operating system's generator. It exits if that fails. */
int system_random(void *user, uint8_t *out, size_t size);

#endif
