/* Turns the integer instructions of Armv7E-M into a few general operations. */
#ifndef DECODE_H
#define DECODE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* ZERO and SINK stand in for a source and a destination that an instruction does not have. */
enum { SP = 13, LR, PC, ZERO, SINK, REGISTERS };
enum { ALWAYS = 14 };

/* The "operand" is rm, shifted by `amount`, with the bits of `immediate` set. */
typedef enum {
    OP_UNKNOWN,
    /* One cycle on every core, whether or not their condition holds. */
    OP_AND,
    OP_BIC,
    OP_ORR,
    OP_ORN,
    OP_EOR,
    OP_ADD,
    OP_ADC,
    OP_SUB,
    OP_SBC,
    OP_RSB,
    OP_SHIFT,   /* rn by rm */
    OP_MERGE,   /* the operand where `mask` is set, else rn */
    OP_EXTEND,  /* rn plus the operand's low `width` bits */
    OP_EXTEND2, /* the same for the low byte of each half */
    OP_REVERSE,
    OP_CLZ,
    OP_SATURATE,
    OP_PARALLEL,
    OP_SELECT,
    OP_SET_FLAGS,
    OP_NOP,
    OP_IT,
    /* These may take longer than an instruction that is skipped. */
    OP_MULTIPLY,
    OP_MULTIPLY_LONG, /* into ra (low) and rd (high) */
    OP_DIVIDE,
    OP_LOAD, /* `width` bits at rn plus the operand; a second word goes with ra */
    OP_STORE,
    OP_LOAD_MANY, /* the registers in `mask` */
    OP_STORE_MANY,
    OP_BRANCH, /* to the operand, with the return address in rd */
    OP_BRANCH_IF_ZERO,
    OP_BRANCH_TABLE
} op_kind;

typedef enum { LSL, LSR, ASR, ROR, RRX, ROTATED_IMMEDIATE } shift_kind;
typedef enum { FLAGS_KEPT, FLAGS_SET, FLAGS_SET_OUTSIDE_IT } flag_use;
typedef enum { OFFSET, PRE_INDEX, POST_INDEX } index_mode;

typedef struct {
    uint32_t immediate, mask;
    uint8_t kind, size, condition, flags;
    uint8_t rd, rn, rm, ra;
    uint8_t shift, amount, width, index;
    uint8_t variant; /* the encoding's own opcode bits, where a kind has many forms */
    bool is_signed;
} operation;

/* A 32-bit instruction has its first halfword in the high half of `code`. */
operation decode_narrow(uint32_t address, uint32_t code);
operation decode_wide(uint32_t address, uint32_t code);

static inline operation decode(const uint8_t *memory, uint32_t address) {
    uint16_t halves[2];
    memcpy(halves, memory + address, sizeof halves);
    bool wide = halves[0] >= 0xE800;
    operation op = wide ? decode_wide(address, (uint32_t)halves[0] << 16 | halves[1])
                        : decode_narrow(address, halves[0]);
    op.size = wide ? 4 : 2;
    return op;
}

/* The condition of an IT block's next instruction is in the high half of the state's byte. */
static inline uint32_t next_it_state(uint32_t state) {
    return state & 7 ? (state & 0xE0) | (state << 1 & 0x1F) : 0;
}

static inline uint32_t field(uint32_t code, unsigned high, unsigned low) {
    return (code >> low) & ((2U << (high - low)) - 1);
}

static inline bool bit(uint32_t code, unsigned position) {
    return (code >> position) & 1;
}

static inline uint32_t sign_extend(uint32_t value, unsigned width) {
    return (uint32_t)((int32_t)(value << (32 - width)) >> (32 - width));
}

static inline operation make(op_kind kind, unsigned rd, unsigned rn, unsigned rm,
                             uint32_t immediate) {
    return (operation){.kind = kind,
                       .condition = ALWAYS,
                       .rd = rd,
                       .rn = rn,
                       .rm = rm,
                       .ra = ZERO,
                       .immediate = immediate};
}

static inline operation unknown(void) {
    return make(OP_UNKNOWN, SINK, ZERO, ZERO, 0);
}

static inline operation sized(operation op, unsigned width, bool is_signed) {
    op.width = width;
    op.is_signed = is_signed;
    return op;
}

static inline operation variant(operation op, unsigned bits) {
    op.variant = bits;
    return op;
}

/* In an encoding, an amount of 0 means 32 for the right shifts and RRX for ROR. */
static inline operation shifted(operation op, unsigned shift, unsigned amount) {
    op.shift = shift == ROR && amount == 0 ? RRX : shift;
    op.amount = amount == 0 && (shift == LSR || shift == ASR) ? 32 : amount;
    return op;
}

static inline operation many(bool load, unsigned rn, uint32_t list, bool down, bool write_back) {
    uint32_t span = 4 * (uint32_t)__builtin_popcount(list);
    operation op = make(load ? OP_LOAD_MANY : OP_STORE_MANY, write_back ? rn : SINK, rn, ZERO,
                        down ? -span : span);
    op.index = down ? PRE_INDEX : POST_INDEX;
    op.mask = list;
    return op;
}

#endif
