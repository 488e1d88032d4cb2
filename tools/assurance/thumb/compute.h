/* The operations that touch only registers and flags. */
#ifndef COMPUTE_H
#define COMPUTE_H

#include "word.h"

/* The flags follow the registers, as words of one bit. GE has a whole byte for each of its four. */
enum { FLAG_N = REGISTERS, FLAG_Z, FLAG_C, FLAG_V, FLAG_GE, STATE_WORDS };

static inline word operand(const word *r, const operation *op) {
    word result = r[op->rm];
    if (op->amount) return word_shift(result, op->shift, op->amount);
    if (op->shift == RRX) return word_or(word_shift(result, LSR, 1), word_left(r[FLAG_C], 31));
    result.value |= op->immediate;
    return result;
}

static inline word holds(const word *r, unsigned condition) {
    word less = word_xor(r[FLAG_N], r[FLAG_V]), result;
    switch (condition >> 1) {
    case 0:
        result = r[FLAG_Z];
        break;
    case 1:
        result = r[FLAG_C];
        break;
    case 2:
        result = r[FLAG_N];
        break;
    case 3:
        result = r[FLAG_V];
        break;
    case 4:
        result = word_and(r[FLAG_C], word_not(r[FLAG_Z]));
        break;
    case 5:
        result = word_not(less);
        break;
    default:
        result = word_not(word_or(less, r[FLAG_Z]));
    }
    return word_bit(condition & 1 ? word_not(result) : result, 0);
}

void compute(word r[STATE_WORDS], const operation *op, bool set_flags);

/* Multiplication, division and the lane-wise operations. */
void compute_dsp(word r[STATE_WORDS], const operation *op);

#endif
