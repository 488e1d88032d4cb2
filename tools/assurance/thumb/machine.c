#include "machine.h"

#include <stdlib.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The emulator copies words as the host stores them."
#endif

machine *machine_new(void) {
    return calloc(1, sizeof(machine));
}

void machine_free(machine *m) {
    free(m);
}

void machine_mark(machine *m, uint32_t address, unsigned flags, unsigned public_registers,
                  unsigned address_register, unsigned size_register) {
    site *here = &m->sites[address / 2];
    here->flags |= flags;
    here->public_registers |= public_registers;
    if (flags & PUBLIC_BYTES) {
        here->address_register = address_register;
        here->size_register = size_register;
    }
}

/* ---- Findings and calls ---- */

/* While an instruction runs, r[PC] is 4 past it and `pc` is where to go next. */
static void report(thread *t, finding_kind kind) {
    uint32_t address = t->r[PC].value - 4;
    if (kind >= BAD_ACCESS) t->stopped = 1;
    for (uint32_t i = 0; i < t->finding_count; i++) {
        if (t->findings[i].kind == kind && t->findings[i].trace[0] == address) return;
    }
    if (t->finding_count == MAX_FINDINGS) return;
    finding *found = &t->findings[t->finding_count++];
    *found = (finding){kind, {address}};
    for (uint32_t i = 1; i < TRACE_DEPTH && i <= t->call_count; i++) {
        found->trace[i] = t->calls[t->call_count - i].return_address - 2;
    }
}

static void enter(thread *t, const site *here) {
    call entered = {t->pc, t->r[LR].value & ~1U, t->r[SP].value, {0}};
    const call *last = t->call_count ? &t->calls[t->call_count - 1] : NULL;
    if (last && last->entry == entered.entry && last->sp == entered.sp) return; /* a loop */
    if (here->flags & INTERFACE && entered.sp % 8) report(t, MISALIGNED_STACK);
    for (unsigned i = 0; i < 8; i++) entered.saved[i] = t->r[4 + i].value;
    if (t->call_count < MAX_CALLS) t->calls[t->call_count++] = entered;
}

/* One return ends several calls if the later ones were tail calls. */
static void leave(const machine *m, thread *t) {
    for (uint32_t depth = t->call_count; depth-- > 0;) {
        const call *left = &t->calls[depth];
        if (left->return_address != t->pc) continue;
        bool kept = left->sp == t->r[SP].value;
        for (unsigned i = 0; i < 8; i++) kept &= left->saved[i] == t->r[4 + i].value;
        if (!kept && m->sites[left->entry / 2].flags & INTERFACE) report(t, CLOBBERED_REGISTER);
        t->call_count = depth;
    }
}

static void jump(const machine *m, thread *t, word target) {
    if (target.secret) report(t, SECRET_BRANCH);
    t->pc = target.value & ~1U;
    leave(m, t);
}

/* ---- Memory ---- */

static inline bool reach(thread *t, word address, uint32_t size, uint32_t lowest) {
    /* Flash has wait states and a buffer, even where RAM has no cache. */
    if (address.secret && !(t->options & RAM_IS_CACHELESS && address.value >= RAM_START)) {
        report(t, SECRET_ADDRESS);
    }
    if (address.value >= lowest && (uint64_t)address.value + size <= MEMORY_BYTES) return true;
    report(t, BAD_ACCESS);
    return false;
}

static inline word load(const machine *m, thread *t, word address, unsigned width, bool is_signed) {
    word loaded = public_word(0);
    if (!reach(t, address, width / 8, FLASH_START)) return loaded;
    if (address.value < t->r[SP].value && address.value >= t->stack_limit) {
        report(t, READ_BELOW_STACK);
    }
    memcpy(&loaded.value, m->value + address.value, 4);
    memcpy(&loaded.secret, m->secret + address.value, 4);
    if (address.secret) loaded.secret = UINT32_MAX;
    return width == 32 ? loaded : word_field(loaded, 0, width, is_signed);
}

static inline void put(uint8_t *to, uint32_t bits, unsigned width) {
    if (width == 32) {
        memcpy(to, &bits, 4);
    } else {
        to[0] = (uint8_t)bits;
        if (width == 16) to[1] = (uint8_t)(bits >> 8);
    }
}

static inline void store(machine *m, thread *t, word address, unsigned width, word stored) {
    if (!reach(t, address, width / 8, RAM_START)) return;
    put(m->value + address.value, stored.value, width);
    put(m->secret + address.value, address.secret ? UINT32_MAX : stored.secret, width);
    uint32_t offset = address.value - t->watch_start;
    for (unsigned i = 0; offset < t->watch_size && i < width / 8; i++) {
        m->writes[m->write_count++ % MAX_WRITES] = (offset + i) << 8 | m->value[address.value + i];
    }
}

static word next_word(word address) {
    return word_add(address, public_word(4));
}

static void transfer(machine *m, thread *t, const operation *op) {
    word *r = t->r, moved = word_add(r[op->rn], operand(r, op));
    word address = op->index == POST_INDEX ? r[op->rn] : moved;
    unsigned width = op->width == 64 ? 32 : op->width;
    if (op->kind == OP_STORE) {
        store(m, t, address, width, r[op->rd]);
        if (op->width == 64) store(m, t, next_word(address), 32, r[op->ra]);
        if (op->index != OFFSET) r[op->rn] = moved;
        return;
    }
    word loaded = load(m, t, address, width, op->is_signed);
    if (op->width == 64) r[op->ra] = load(m, t, next_word(address), 32, false);
    if (op->index != OFFSET) r[op->rn] = moved;
    if (op->rd == PC) {
        jump(m, t, loaded);
    } else {
        r[op->rd] = loaded;
    }
}

static void transfer_many(machine *m, thread *t, const operation *op) {
    word *r = t->r, moved = word_add(r[op->rn], public_word(op->immediate));
    word address = op->index == POST_INDEX ? r[op->rn] : moved, target = public_word(0);
    for (uint32_t left = op->mask; left; left &= left - 1, address = next_word(address)) {
        int number = __builtin_ctz(left);
        if (op->kind == OP_STORE_MANY) {
            store(m, t, address, 32, r[number]);
        } else {
            *(number == PC ? &target : &r[number]) = load(m, t, address, 32, false);
        }
    }
    r[op->rd] = moved;
    if (bit(op->mask, PC)) jump(m, t, target);
}

/* An interrupt stacks r0 to r3, r12, lr and the flags, 104 bytes down if the FPU is in use and 32
 * if not, and its handler may overwrite all that is free. Secret marks only ever add up here, so
 * that one run stands for every choice of which interrupts happen. */
static void interrupt(machine *m, thread *t, uint32_t earlier_sp) {
    static const uint8_t stacked[6] = {0, 1, 2, 3, 12, LR};
    static const uint32_t frame_sizes[2] = {32, 104};
    uint32_t sp = t->r[SP].value, freed = earlier_sp < sp ? earlier_sp : sp;
    if (!reach(t, public_word(freed - 108), sp - freed + 108, t->stack_limit)) return;
    memset(m->value + freed - 108, (uint8_t)t->instructions, sp - freed + 108);
    for (unsigned size = 0; size < 2; size++) {
        uint8_t *frame = m->secret + ((sp - frame_sizes[size]) & ~7U);
        for (size_t i = 0; i < 6; i++) {
            if (t->r[stacked[i]].secret) memset(frame + 4 * i, 0xFF, 4);
        }
        for (unsigned flag = FLAG_N; flag <= FLAG_GE; flag++) {
            if (t->r[flag].secret) frame[31] = 0xFF;
        }
    }
}

/* ---- Instructions ---- */

static void branch(machine *m, thread *t, const operation *op) {
    word *r = t->r, target = operand(r, op);
    if (op->kind == OP_BRANCH_TABLE) {
        word entry = load(m, t, word_add(r[op->rn], target), op->width, false);
        jump(m, t, word_add(r[PC], word_left(entry, 1)));
    } else if (op->kind == OP_BRANCH_IF_ZERO) {
        word zero = word_is_zero(r[op->rn]);
        if (zero.secret) report(t, SECRET_BRANCH);
        if (zero.value != op->variant) t->pc = target.value;
    } else {
        r[op->rd] = public_word(t->pc | 1);
        if (op->rm == ZERO) {
            t->pc = target.value;
        } else {
            jump(m, t, target);
        }
    }
}

static inline void execute(machine *m, thread *t, const operation *op, bool set_flags) {
    word *r = t->r;
    switch (op->kind) {
    case OP_UNKNOWN:
        report(t, UNKNOWN_INSTRUCTION);
        break;
    case OP_IT:
        t->it_state = op->immediate;
        break;
    case OP_LOAD:
    case OP_STORE:
        transfer(m, t, op);
        break;
    case OP_LOAD_MANY:
    case OP_STORE_MANY:
        transfer_many(m, t, op);
        break;
    case OP_BRANCH:
    case OP_BRANCH_IF_ZERO:
    case OP_BRANCH_TABLE:
        branch(m, t, op);
        break;
    case OP_DIVIDE:
        if (r[op->rn].secret | r[op->rm].secret) report(t, SECRET_DIVISION);
        compute(r, op, false);
        break;
    case OP_MULTIPLY_LONG:
        compute(r, op, false);
        if (t->options & LONG_MULTIPLY_VARIES && r[op->rd].secret) report(t, SECRET_MULTIPLICATION);
        break;
    default:
        if (op->rd == PC) { /* only mov and add */
            jump(m, t, word_add(r[op->rn], r[op->rm]));
        } else {
            compute(r, op, set_flags);
        }
    }
}

/* Arithmetic takes its one cycle either way, and what it would change becomes secret. */
static void execute_in_secret(machine *m, thread *t, const operation *op, bool set_flags,
                              bool taken) {
    bool jumps = op->kind >= OP_BRANCH || op->rd == PC;
    if (jumps || op->kind >= OP_IT || op->kind == OP_UNKNOWN) {
        report(t, jumps ? SECRET_BRANCH : SECRET_CONDITION);
        if (taken) execute(m, t, op, set_flags);
        return;
    }
    word after[STATE_WORDS];
    memcpy(after, t->r, sizeof after);
    compute(after, op, set_flags);
    for (unsigned i = 0; i < STATE_WORDS; i++) {
        t->r[i].secret |= after[i].secret | (after[i].value ^ t->r[i].value);
        if (taken) t->r[i].value = after[i].value;
    }
}

static void apply_marks(machine *m, thread *t, const site *here) {
    if (here->flags & FUNCTION) enter(t, here);
    for (uint32_t left = here->public_registers; left; left &= left - 1) {
        t->r[__builtin_ctz(left)].secret = 0;
    }
    if (here->flags & PUBLIC_BYTES) {
        word address = t->r[here->address_register];
        uint32_t size = t->r[here->size_register].value;
        if (reach(t, address, size, 0)) memset(m->secret + address.value, 0, size);
    }
}

static inline void step(machine *m, thread *t) {
    site *here = &m->sites[t->pc / 2];
    const operation *op = &here->op;
    if (!op->size) here->op = decode(m->value, t->pc);
    t->r[PC].value = t->pc + 4;
    if (here->flags | here->public_registers) apply_marks(m, t, here);
    t->pc += op->size;

    unsigned condition = op->condition;
    bool set_flags = op->flags != FLAGS_KEPT;
    if (t->it_state) {
        condition = t->it_state >> 4;
        set_flags = op->flags == FLAGS_SET;
        t->it_state = next_it_state(t->it_state);
    }
    word taken = condition >= ALWAYS ? public_word(1) : holds(t->r, condition);
    if (taken.secret) {
        execute_in_secret(m, t, op, set_flags, taken.value);
    } else if (taken.value) {
        execute(m, t, op, set_flags);
    }
}

void machine_run(machine *m, thread *t, uint64_t limit) {
    for (; limit && !t->stopped && t->pc >= FLASH_START; limit--) {
        uint32_t sp = t->r[SP].value;
        if (t->pc >= RAM_START) {
            report(t, BAD_ACCESS);
            return;
        }
        step(m, t);
        t->instructions++;
        if (t->r[SP].value != sp) {
            if (t->r[SP].value < t->lowest_sp) t->lowest_sp = t->r[SP].value;
            if (t->r[SP].value < t->stack_limit) report(t, BAD_ACCESS);
            if (t->r[SP].value % 4) report(t, MISALIGNED_STACK);
        }
        if (t->options & INTERRUPTS) interrupt(m, t, sp);
    }
}
