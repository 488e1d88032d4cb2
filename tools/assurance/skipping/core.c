#include "core.h"

enum { MAX_DEPTH = 64, SETTLING = 1000 };

/* The operand is rm, turned right, under `kept`, with its sign under `filled`: that is any shift.
 */
typedef struct instruction {
    const struct instruction *next;
    operation op;
    uint32_t address, kept, filled;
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
static state saved;
static union {
    uint8_t memory[RAM_END];
    struct {
        uint8_t flash[RAM_START];
        state now;
    };
} core;

static uint8_t form_of(const operation *op) {
    const bool is_word = op->width == 32 && op->index == OFFSET && op->rm == ZERO && op->rd != PC;
    if (op->kind == OP_LOAD && is_word) return LOAD_WORD;
    if (op->kind == OP_STORE && is_word) return STORE_WORD;
    if (op->kind >= OP_LOAD || op->kind == OP_UNKNOWN) return op->kind;
    if (op->rd == PC) return MOVE_TO_PC;
    if (op->kind == OP_MULTIPLY && !op->variant && !op->flags) return PRODUCT;
    const bool odd_carry = op->shift == ROTATED_IMMEDIATE && op->flags && op->kind < OP_ADD;
    return op->shift == RRX || odd_carry ? RARE : op->kind;
}

/* `kernels` names the hash kernel that starts at each address, if any. The code must end in erased
 * flash, which no run gets through. RAM starts as zeros. */
void core_load(const uint8_t flash[RAM_START], const uint8_t kernels[CODE_END]) {
    memset(&core, 0, sizeof core);
    memcpy(core.flash, flash, RAM_START);
    for (uint32_t at = 0; at < CODE_END; at += 2) {
        const operation op = decode(flash, at);
        const uint32_t kept = shift_bits(UINT32_MAX, op.shift == ASR ? LSR : op.shift, op.amount);
        const uint8_t turn = (op.shift == LSL ? 32 - op.amount : op.amount) % 32;
        const uint32_t filled = op.shift == ASR ? ~kept : 0;
        code[at / 2] = (instruction){
            &code[(at + op.size) / 2], op, at, kept, filled, turn, form_of(&op), kernels[at]};
    }
}

/* ---- Running. A crash is a jump to an address that has no code. ---- */

enum { NOWHERE = CODE_END };

static inline uint32_t jump(uint32_t target) {
    return target & 1 ? target - 1 : NOWHERE;
}

static inline uint32_t low_bits(uint32_t bits, unsigned width, bool is_signed) {
    return word_field(public_word(bits), 0, width, is_signed).value;
}

static inline bool load(word *to, uint32_t address, unsigned width, bool is_signed) {
    uint32_t bits;
    if (address > RAM_END - 4) return false;
    memcpy(&bits, core.memory + address, 4);
    to->value = low_bits(bits, width, is_signed);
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

/* Any load or store. Returns where to go on, which is `next` unless it jumps or crashes. */
static inline uint32_t access(word *r, const operation *op, uint32_t moved, uint32_t next) {
    uint32_t at = op->index == POST_INDEX ? r[op->rn].value : moved;
    if (op->kind == OP_LOAD_MANY || op->kind == OP_STORE_MANY) {
        for (uint32_t left = op->mask; left; left &= left - 1, at += 4)
            if (at % 4 || !transfer(r, op, __builtin_ctz(left), at, 32)) return NOWHERE;
        r[op->rd].value = moved;
        return bit(op->mask, PC) ? jump(r[PC].value) : next;
    }
    if (op->width < 64
            ? !transfer(r, op, op->rd, at, op->width)
            : at % 4 || !transfer(r, op, op->rd, at, 32) || !transfer(r, op, op->ra, at + 4, 32))
        return NOWHERE;
    if (op->index != OFFSET) r[op->rn].value = moved;
    return op->rd == PC ? jump(r[PC].value) : next;
}

static inline uint32_t branch(word *r, const operation *op, uint32_t next, bool hashes_on_host) {
    const uint32_t target = op->rm == ZERO ? op->immediate : jump(r[op->rm].value);
    r[op->rd].value = next | 1;
    const kernel which = hashes_on_host && target < CODE_END ? code[target / 2].kernel : NO_KERNEL;
    return which && hash_on_host(which, core.memory, r) ? jump(r[LR].value) : target;
}

/* Macros, so that an instruction computes only what it uses. */
#define A r[op->rn].value
#define M r[op->rm].value
#define B                                                                                          \
    ((shift_bits(M, ROR, here->turn) & here->kept) | (shift_bits(M, ASR, 31) & here->filled) |     \
     op->immediate)
#define RESULT r[op->rd].value
#define NEXT (here->address + op->size)

/* Runs until the firmware ends, or for `limit` instructions. A hash on the host counts as none. */
outcome core_run(uint32_t limit, bool hashes_on_host) {
    word *const r = core.now.r;
    uint32_t pc = core.now.pc, it_state = core.now.it_state;
    while (limit && pc < CODE_END) {
        /* `continue` goes on to the next instruction, and `break` to `pc`. */
        const instruction *here = &code[pc / 2];
        for (; limit; limit--, here = here->next) {
            const operation *op = &here->op;
            unsigned flags = op->flags;
            r[PC].value = here->address + 4;
            if (it_state) {
                const unsigned condition = it_state >> 4;
                flags &= FLAGS_SET;
                it_state = next_it_state(it_state);
                if (condition < ALWAYS && !holds(r, condition).value) continue;
            }
            /* clang-format off */
            switch (here->form) {
            case OP_AND: RESULT = logical(r, op, A & B, flags); continue;
            case OP_BIC: RESULT = logical(r, op, A & ~B, flags); continue;
            case OP_ORR: RESULT = logical(r, op, A | B, flags); continue;
            case OP_EOR: RESULT = logical(r, op, A ^ B, flags); continue;
            case OP_ADD: RESULT = sum(r, A, B, 0, flags); continue;
            case OP_SUB: RESULT = sum(r, A, ~B, 1, flags); continue;
            case OP_RSB: RESULT = sum(r, ~A, B, 1, flags); continue;
            case OP_MERGE: RESULT = (B & op->mask) | (A & ~op->mask); continue;
            case OP_EXTEND: RESULT = A + low_bits(B, op->width, op->is_signed); continue;
            case PRODUCT: RESULT = A * M + r[op->ra].value; continue;
            case OP_IT: it_state = op->immediate; continue;
            default: compute(r, op, flags); continue;

            case LOAD_WORD: if (load(&r[op->rd], A + op->immediate, 32, false)) continue;
                pc = NOWHERE; break;
            case STORE_WORD: if (store(r[op->rd], A + op->immediate, 32)) continue;
                pc = NOWHERE; break;
            case OP_LOAD: case OP_STORE: case OP_LOAD_MANY: case OP_STORE_MANY:
                pc = access(r, op, A + B, NEXT);
                if (pc == NEXT) continue;
                break;
            case OP_BRANCH: if (op->condition < ALWAYS && !holds(r, op->condition).value) continue;
                pc = branch(r, op, NEXT, hashes_on_host); break;
            case OP_BRANCH_IF_ZERO: if ((A == 0) == op->variant) continue;
                pc = op->immediate; break;
            case OP_BRANCH_TABLE:
                pc = load(&r[SINK], A + B, op->width, false) ? r[PC].value + 2 * RESULT : NOWHERE;
                break;
            case MOVE_TO_PC: pc = (A + M) & ~1U; break;
            case OP_UNKNOWN: pc = NOWHERE; break;
            }
            /* clang-format on */
            break;
        }
        if (limit)
            limit--;
        else
            pc = here->address;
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

/* Then come the address of the next instruction and the IT state. */
word *core_registers(void) {
    return core.now.r;
}

void core_save(void) {
    saved = core.now;
}

void core_restore(void) {
    core.now = saved;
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
    static state before, unskipped;
    before = core.now;
    core_run(1 + SETTLING, hashes_on_host);
    unskipped = core.now;
    core.now = before;
    core.now.pc += code[core.now.pc / 2].op.size;
    core.now.it_state = next_it_state(core.now.it_state);
    outcome end = core_run(SETTLING, hashes_on_host);
    if (memcmp(&unskipped, &core.now, sizeof unskipped) != 0) end = core_run(limit, hashes_on_host);
    core.now = before;
    return end;
}
