/* What a Thumb instruction costs on a Cortex-M4 whose memory has no wait states. The figures are
 * those of the core's technical reference manual, with two stalls that were measured on chips.
 * docs/internals/cycle-model.md gives the sources, and says what is left out. */
#ifndef COSTS_H
#define COSTS_H

#include <stdbool.h>
#include <stdint.h>

enum { SP = 13, PC = 15, NONE = 16 };
enum kind { OTHER, LOAD, STORE, IF_THEN, MARK };

struct op {
    enum kind kind;
    unsigned size, cycles;
    unsigned target, base, index; /* the registers of a single load or store, or NONE */
    unsigned computed;            /* the register that arithmetic or logic writes, or NONE */
    bool loads;                   /* one register or several */
    bool indirect;                /* if it branches, the target comes from a register or memory */
    bool may_be_unaligned;        /* its address has to be watched at run time */
    bool may_read_flash;          /* so has this one, if flash is slow */
};

/* The Cortex-M3 is priced alike, but for its slower multiplier. */
enum core { CORTEX_M4, CORTEX_M3 };
struct op op_decode(const uint16_t code[2], enum core core);

/* The cycles of `op` when it runs straight after `last`, or after op_none() at a branch target. */
struct op op_none(void);
unsigned op_cycles_after(struct op op, struct op last);

#endif
