/* An emulator's stand-in for a random generator. */
#ifndef TEST_WORDS_H
#define TEST_WORDS_H

#include <stdint.h>

/* Marsaglia's xorshift: predictable on purpose, so that figures repeat. */
static inline uint32_t next_test_word(void) {
    static uint32_t state = 2463534242u;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return state;
}

#endif
