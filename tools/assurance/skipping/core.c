#include "core.h"

enum { MAX_DEPTH = 64, SETTLING = 1000 };

/* The operand is rm, turned right, under `kept`, with its sign under `filled`: that is any shift.
 */
typedef struct {
    operation op;
    uint32_t kept, filled;
    uint8_t turn, form, kernel;
} instruction;

/* Forms that are no op_kind. */
enum { RARE = OP_BRANCH_TABLE + 1, PRODUCT, LOAD_WORD, STORE_WORD, MOVE_TO_PC };

typedef struct {
    uint8_t ram[RAM_END - RAM_START];
    word r[STATE_WORDS];
    uint32_t pc, it_state;
} state;

static instruction code[CODE_END / 2];
static state saved[2];
static union {
    uint8_t memory[RAM_END];
    struct {
        uint8_t flash[RAM_START];
        state now;
    };
} core;

static uint8_t form_of(const operation *op) {
    const bool is_word = op->width == 32 && op->index == OFFSET && op->rd != PC;
    if (op->kind == OP_LOAD && is_word) return LOAD_WORD;
    if (op->kind == OP_STORE && is_word) return STORE_WORD;
    if (op->kind >= OP_LOAD || op->kind == OP_UNKNOWN) return op->kind;
    if (op->rd == PC) return MOVE_TO_PC;
    if (op->kind == OP_MULTIPLY && !op->variant && !op->flags) return PRODUCT;
    const bool odd_carry = op->shift == ROTATED_IMMEDIATE && op->flags && op->kind < OP_ADD;
    return op->shift == RRX || odd_carry ? RARE : op->kind;
}

/* RAM starts as zeros. `kernels` names the hash kernel that starts at each address, if any. */
void core_load(const uint8_t flash[RAM_START], const uint8_t kernels[CODE_END]) {
    memset(&core, 0, sizeof core);
    memcpy(core.flash, flash, RAM_START);
    for (uint32_t at = 0; at < CODE_END; at += 2) {
        const operation op = decode(flash, at);
        const uint32_t kept = shift_bits(UINT32_MAX, op.shift == ASR ? LSR : op.shift, op.amount);
        const uint8_t turn = (op.shift == LSL ? 32 - op.amount : op.amount) % 32;
        code[at / 2] =
            (instruction){op, kept, op.shift == ASR ? ~kept : 0, turn, form_of(&op), kernels[at]};
    }
}

/* ---- Running. A crash is a jump to an address that has no code. ---- */

enum { NOWHERE = CODE_END };

static inline uint32_t jump(uint32_t target) {
    return target & 1 ? target - 1 : NOWHERE;
}

static inline bool load(word *to, uint32_t address, unsigned width, bool is_signed) {
    uint32_t bits;
    if (address > RAM_END - 4) return false;
    memcpy(&bits, core.memory + address, 4);
    to->value = word_field(public_word(bits), 0, width, is_signed).value;
    return true;
}

static inline bool store(word from, uint32_t address, unsigned width) {
    if (address - RAM_START > RAM_END - RAM_START - 4) return false;
    if (width == 8) memcpy(core.memory + address, &from.value, 1);
    if (width == 16) memcpy(core.memory + address, &from.value, 2);
    if (width == 32) memcpy(core.memory + address, &from.value, 4);
    return true;
}

static inline bool transfer(word *r, const operation *op, unsigned number, uint32_t address,
                            unsigned width) {
    return op->kind == OP_LOAD || op->kind == OP_LOAD_MANY
               ? load(&r[number], address, width, op->is_signed)
               : store(r[number], address, width);
}

static inline uint32_t with_sign_and_zero(word *r, uint32_t result) {
    r[FLAG_N].value = result >> 31;
    r[FLAG_Z].value = result == 0;
    return result;
}

static inline uint32_t logical(word *r, const operation *op, uint32_t result, bool set_flags) {
    if (!set_flags) return result;
    if (op->amount)
        r[FLAG_C].value = bit(r[op->rm].value, op->shift == LSL ? 32 - op->amount : op->amount - 1);
    return with_sign_and_zero(r, result);
}

static inline uint32_t sum(word *r, uint32_t a, uint32_t b, uint32_t carry, bool set_flags) {
    const uint64_t total = (uint64_t)a + b + carry;
    if (!set_flags) return (uint32_t)total;
    r[FLAG_C].value = (uint32_t)(total >> 32);
    r[FLAG_V].value = ((a ^ (uint32_t)total) & (b ^ (uint32_t)total)) >> 31;
    return with_sign_and_zero(r, (uint32_t)total);
}

/* Runs until the firmware ends, or for `limit` instructions. A hash on the host counts as none. */
outcome core_run(uint32_t limit, bool hashes_on_host) {
    word *const r = core.now.r;
    uint32_t pc = core.now.pc, it_state = core.now.it_state;
    for (; limit && pc < CODE_END; limit--) {
        const instruction *here = &code[pc / 2];
        const operation *op = &here->op;
        bool flags = op->flags != FLAGS_KEPT;
        r[PC].value = pc + 4;
        pc += op->size;
        if (it_state) {
            const unsigned condition = it_state >> 4;
            flags = op->flags == FLAGS_SET;
            it_state = next_it_state(it_state);
            if (condition < ALWAYS && !holds(r, condition).value) continue;
        }
        const uint32_t a = r[op->rn].value, m = r[op->rm].value;
        const uint32_t b = (shift_bits(m, ROR, here->turn) & here->kept) |
                           (shift_bits(m, ASR, 31) & here->filled) | op->immediate;
        uint32_t *const result = &r[op->rd].value, at = op->index == POST_INDEX ? a : a + b;
        bool fine = true;
        /* clang-format off */
        switch (here->form) {
        case OP_AND: *result = logical(r, op, a & b, flags); break;
        case OP_BIC: *result = logical(r, op, a & ~b, flags); break;
        case OP_ORR: *result = logical(r, op, a | b, flags); break;
        case OP_EOR: *result = logical(r, op, a ^ b, flags); break;
        case OP_ADD: *result = sum(r, a, b, 0, flags); break;
        case OP_SUB: *result = sum(r, a, ~b, 1, flags); break;
        case OP_RSB: *result = sum(r, ~a, b, 1, flags); break;
        case OP_MERGE: *result = (b & op->mask) | (a & ~op->mask); break;
        case OP_EXTEND:
            *result = a + word_field(public_word(b), 0, op->width, op->is_signed).value; break;
        case PRODUCT: *result = a * b + r[op->ra].value; break;
        case LOAD_WORD: fine = load(&r[op->rd], a + b, 32, false); break;
        case STORE_WORD: fine = store(r[op->rd], a + b, 32); break;
        case OP_IT: it_state = op->immediate; break;
        case MOVE_TO_PC: pc = (a + m) & ~1U; break;
        case OP_BRANCH_IF_ZERO: if ((a == 0) != op->variant) pc = b; break;
        case OP_UNKNOWN: fine = false; break;
        /* clang-format on */
        case OP_LOAD:
        case OP_STORE:
            fine = op->width < 64 ? transfer(r, op, op->rd, at, op->width)
                                  : at % 4 == 0 && transfer(r, op, op->rd, at, 32) &&
                                        transfer(r, op, op->ra, at + 4, 32);
            if (op->index != OFFSET) r[op->rn].value = a + b;
            if (op->rd == PC) pc = jump(r[PC].value);
            break;
        case OP_LOAD_MANY:
        case OP_STORE_MANY:
            fine = at % 4 == 0;
            for (uint32_t left = op->mask; left; left &= left - 1, at += 4)
                fine &= transfer(r, op, __builtin_ctz(left), at, 32);
            *result = a + b;
            if (bit(op->mask, PC)) pc = jump(r[PC].value);
            break;
        case OP_BRANCH_TABLE:
            fine = load(&r[SINK], a + b, op->width, false);
            pc = r[PC].value + 2 * r[SINK].value;
            break;
        case OP_BRANCH:
            if (op->condition < ALWAYS && !holds(r, op->condition).value) break;
            *result = pc | 1;
            pc = op->rm == ZERO ? b : jump(b);
            if (pc < CODE_END && code[pc / 2].kernel && hashes_on_host &&
                hash_on_host(code[pc / 2].kernel, core.memory, r))
                pc = jump(r[LR].value);
            break;
        default:
            compute(r, op, flags);
        }
        if (!fine) pc = NOWHERE;
    }
    core.now.pc = pc, core.now.it_state = it_state;
    if (pc < CODE_END) return RUNNING;
    return pc == BOOT_ADDRESS ? BOOTED : pc == RETURN_ADDRESS ? RETURNED : CRASHED;
}

/* ---- What skips.py steers with ---- */

/* RAM stays as it is. The registers start as zeros, which is PERK_OK and so the worst case. */
void core_call(uint32_t function, uint32_t argument, uint32_t sp) {
    word *const r = memset(core.now.r, 0, sizeof core.now.r);
    r[0].value = argument, r[SP].value = sp, r[LR].value = RETURN_ADDRESS | 1;
    core.now.pc = jump(function), core.now.it_state = 0;
}

uint32_t core_result(void) {
    return core.now.r[0].value;
}

void core_save(void) {
    saved[0] = core.now;
}

void core_restore(void) {
    core.now = saved[0];
}

/* Runs, and names the site of each instruction: a hash of its chain of callers in the high word,
 * and its address in the low one, plus 1 if it jumps or moves sp. In a call of `spared` it is 0.
 * Returns how many ran. */
uint32_t core_trace(uint64_t *sites, uint32_t limit, uint32_t spared) {
    uint32_t chains[MAX_DEPTH] = {0}, returns[MAX_DEPTH] = {0}, depth = 0, count = 0, resume = 0;
    for (uint32_t pc; count < limit && (pc = core.now.pc) < CODE_END; count++) {
        const operation *op = &code[pc / 2].op;
        const bool steers = op->kind >= OP_LOAD_MANY || op->rd == SP || op->rd == PC;
        if (pc == returns[depth] && depth) depth--;
        if (pc == resume) resume = 0;
        if (pc == jump(spared)) resume = jump(core.now.r[LR].value);
        sites[count] = resume ? 0 : (uint64_t)chains[depth] << 32 | pc | steers;
        core_run(1, false);
        if (op->kind == OP_BRANCH && op->rd == LR && depth + 1 < MAX_DEPTH) {
            chains[depth + 1] = (chains[depth] ^ pc) * 0x9E3779B1U + 1;
            returns[++depth] = pc + op->size;
        }
    }
    return count;
}

/* Skips the next instruction and runs on. Then it puts the core back as it was. A run that soon has
 * the very state of the one with no skip is cut short, as that one is known to refuse. */
outcome core_skip(uint32_t limit, bool hashes_on_host) {
    static state unskipped;
    saved[1] = core.now;
    core_run(1 + SETTLING, hashes_on_host);
    unskipped = core.now;
    core.now = saved[1];
    core.now.pc += code[core.now.pc / 2].op.size;
    core.now.it_state = next_it_state(core.now.it_state);
    outcome end = core_run(SETTLING, hashes_on_host);
    if (memcmp(&unskipped, &core.now, sizeof unskipped) != 0) end = core_run(limit, hashes_on_host);
    core.now = saved[1];
    return end;
}
