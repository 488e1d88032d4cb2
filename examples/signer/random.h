/* The firmware's source of randomness. The build links random_hardware.c or random_test.c. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stddef.h>
#include <stdint.h>

extern const int random_is_for_tests;

void random_start(void);

/* A perk_random_fn. */
int random_bytes(void *user, uint8_t *out, size_t size);

#endif
