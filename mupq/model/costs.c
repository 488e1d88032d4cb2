#include "costs.h"

static struct op plain(unsigned cycles, bool indirect) {
    return (struct op){.kind = OTHER,
                       .cycles = cycles,
                       .target = NONE,
                       .base = NONE,
                       .index = NONE,
                       .computed = NONE,
                       .indirect = indirect};
}

static struct op special(enum kind kind) {
    struct op op = plain(1, false);
    op.kind = kind;
    return op;
}

struct op op_none(void) {
    return plain(0, false);
}

static struct op multiple(unsigned registers, bool indirect) {
    return plain(1 + (unsigned)__builtin_popcount(registers), indirect);
}

static struct op transfer(bool load, unsigned target, unsigned base, unsigned index, bool aligned) {
    return (struct op){.kind = load ? LOAD : STORE,
                       .cycles = load || index != NONE ? 2 : 1,
                       .target = target,
                       .base = base,
                       .index = index,
                       .indirect = load && target == PC,
                       .may_be_unaligned = !aligned};
}

static struct op narrow(unsigned h) {
    unsigned low = h & 7, base = h >> 3 & 7, high = h >> 8 & 7, group = h >> 12;
    if (h >> 11 == 0x09) return transfer(true, high, PC, NONE, true);
    if (group == 0x5) return transfer((h >> 9 & 7) >= 3, low, base, h >> 6 & 7, false);
    if (group >= 0x6 && group <= 0x8) return transfer(h & 0x800, low, base, NONE, group == 0x7);
    if (group == 0x9) return transfer(h & 0x800, high, SP, NONE, true);
    if (group == 0xC) return multiple(h & 0xFF, false);           /* ldm, stm */
    if ((h & 0xF600) == 0xB400) return multiple(h & 0x1FF, true); /* push, pop */
    if (h >> 8 == 0xBF && (h & 15)) return special(IF_THEN);
    return plain(1, h >> 8 == 0x47); /* bx, blx */
}

static struct op wide_transfer(unsigned h, unsigned l) {
    unsigned base = h & 15, width = 1u << (h >> 5 & 3);
    bool indexed = !(h & 0x80) && base != PC && !(l & 0xFC0);
    bool aligned = width == 1 || (base == SP && !indexed && l % width == 0);
    return transfer(h & 0x10, l >> 12, base, indexed ? l & 15 : NONE, aligned);
}

static struct op wide(unsigned h, unsigned l) {
    if (h == 0xF3AF && l == 0x80F0) return special(MARK); /* dbg #0 */
    if ((h & 0xFE00) == 0xF800) return wide_transfer(h, l);
    if ((h & 0xFE40) == 0xE800) return multiple(l, true);               /* ldm, stm */
    if ((h & 0xFFF0) == 0xE8D0) return plain(4, true);                  /* tbb, tbh */
    if ((h & 0xFE40) == 0xE840) return plain(3, false);                 /* ldrd, strd */
    if ((h & 0xFFD0) == 0xFB90) return plain(7, false);                 /* sdiv, udiv: 2 to 12 */
    if ((h & 0xFFE0) == 0xEC40) return plain(2, false);                 /* vmov of two words */
    if ((h & 0xFF20) == 0xED00) return plain(l & 0x100 ? 3 : 2, false); /* vldr, vstr */
    if ((h & 0xFE00) == 0xEC00) return plain(1 + (l & 0xFF), false);    /* vldm, vstm */
    return plain(1, false);
}

static unsigned narrow_result(unsigned h) {
    enum { TST = 8, CMP = 10, CMN = 11 };
    unsigned low = h & 7, high = h >> 8 & 7, operation = h >> 6 & 15;
    if (h >> 11 == 0x05) return NONE;                /* cmp with an immediate */
    if (h >> 13 == 1 || h >> 12 == 0xA) return high; /* mov, add, sub with an immediate; adr */
    if (h >> 8 == 0x44 || h >> 8 == 0x46) return (h >> 4 & 8) | low; /* add, mov of any register */
    if (h >> 10 == 0x10)
        return operation == TST || operation == CMP || operation == CMN ? NONE : low;
    return h >> 13 == 0 || h >> 8 == 0xB2 || h >> 8 == 0xBA ? low : NONE; /* shift, extend, rev */
}

static unsigned wide_result(unsigned h, unsigned l) {
    bool with_immediate = h >> 11 == 0x1E && !(l & 0x8000);
    bool with_registers = h >> 9 == 0x75 || h >> 9 == 0x7D; /* multiplications too */
    unsigned target = l >> 8 & 15;                          /* PC in a comparison */
    return (with_immediate || with_registers) && target != PC ? target : NONE;
}

static bool loads_several(unsigned h, unsigned size) { /* ldm, pop, ldrd */
    return size == 2 ? h >> 11 == 0x19 || h >> 9 == 0x5E : (h & 0xFE10) == 0xE810;
}

/* The long ones end early on small operands; these are their worst cases. */
static unsigned m3_multiply_cycles(unsigned h, unsigned l, unsigned otherwise) {
    if ((h & 0xFFF0) == 0xFB00 && l >> 12 != PC) return 2; /* mla, mls */
    if ((h & 0xFFD0) == 0xFB80) return 5;                  /* smull, umull */
    if ((h & 0xFFD0) == 0xFBC0) return 7;                  /* smlal, umlal */
    return otherwise;
}

struct op op_decode(const uint16_t code[2], enum core core) {
    /* Not QEMU's size, which at the end of a page can include a part of the next instruction. */
    unsigned size = code[0] >> 11 >= 0x1D ? 4 : 2;
    struct op op = size == 2 ? narrow(code[0]) : wide(code[0], code[1]);
    if (core == CORTEX_M3) op.cycles = m3_multiply_cycles(code[0], code[1], op.cycles);
    op.size = size;
    op.computed = size == 2 ? narrow_result(code[0]) : wide_result(code[0], code[1]);
    op.loads = op.kind == LOAD || loads_several(code[0], size);
    bool loads_floats = size == 4 && (code[0] & 0xFE10) == 0xEC10;
    op.may_read_flash = (op.loads || loads_floats) && op.base != SP;
    return op;
}

unsigned op_cycles_after(struct op op, struct op last) {
    /* A load or store overlaps the data phase of a load that its address does not depend on. */
    bool overlaps = last.kind == LOAD && (op.kind == LOAD || op.kind == STORE) &&
                    last.target != op.base && last.target != op.index;
    bool folded = op.kind == IF_THEN && last.size == 2;
    /* A one-cycle store still holds the bus when the next instruction wants to load. */
    bool waits_for_store = op.loads && last.kind == STORE && last.index == NONE;
    /* An address is formed a stage early, before the last instruction's result is there. */
    bool waits_for_address =
        last.computed != NONE && (last.computed == op.base || last.computed == op.index);
    return op.cycles - (overlaps || folded) + waits_for_store + waits_for_address;
}
