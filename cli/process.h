/* How the program fails, and what it allocates. Every failure exits; cleaning up is left to
 * atexit() handlers, so no caller has an error path. */
#ifndef PERK_CLI_PROCESS_H
#define PERK_CLI_PROCESS_H

#include <stddef.h>
#include <stdint.h>

#define EXIT_INVALID 1 /* the signature was checked, and is false */
#define EXIT_TROUBLE 2 /* anything else */

void process_start(void);

/* Prints "perk: SUBJECT: CAUSE" through printable(), and exits with EXIT_TROUBLE. */
__attribute__((noreturn, format(printf, 2, 3))) void fail(const char *subject, const char *cause,
                                                          ...);

/* The same with EXIT_INVALID. */
__attribute__((noreturn, format(printf, 2, 3))) void reject(const char *subject, const char *cause,
                                                            ...);

/* Prints "perk: warning: SUBJECT: CAUSE", and returns. */
void warn(const char *subject, const char *cause);

/* Fails unless a call of the library gave PERK_OK. */
void require(int result, const char *subject);

/* Zeroed memory that lasts until exit and is wiped then, so it may hold secrets. */
void *allocate(size_t size);

/* These allocate their result. */
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);
char *concatenate(const char *first, const char *second);
char *replaced(const char *text, char from, char to);

/* A perk_random_fn on the operating system's generator. It exits if that fails. */
int system_random(void *user, uint8_t *out, size_t size);

#endif
