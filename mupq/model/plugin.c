/* A QEMU plugin that adds up the estimated cycles of a Cortex-M guest.
 *
 * A mark is the instruction `dbg #0`, which a chip ignores. Arguments:
 *   core=m3       prices a Cortex-M3 instead of an M4
 *   core=a64      counts the instructions of an AArch64 program instead; its mark is `hint #127`
 *   flash=f407    adds the waits for the flash of an STM32F407 at 168 MHz
 *   marks=FILE    each mark appends the cycles so far, as 8 little-endian bytes
 *   profile=FILE  each mark appends a line of ADDRESS:CYCLES for the blocks run since the last one
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "costs.h"
#include "flash.h"
#include "qemu_api.h"

struct block {
    uint32_t start, end, cycles;
    uint32_t entry;  /* extra cost of a branch to here: an unaligned 32-bit instruction */
    uint32_t refill; /* cost of a branch from here */
    uint64_t spent;  /* since the last mark */
    bool has_mark;
    struct block *next;
    unsigned lines; /* of slow flash, that its instructions lie in */
    uint32_t due[]; /* for each, the block's cycles before it is needed */
};

int qemu_plugin_version = QEMU_API_VERSION;

static struct block before_reset;
static struct block *blocks, *current = &before_reset;
static uint64_t total;
static enum core core = CORTEX_M4;
static bool slow_flash, counts_a64;
static FILE *marks, *profile;

static void spend(uint32_t cycles) {
    total += cycles;
    current->spent += cycles;
}

static void check(bool succeeded) {
    if (succeeded) return;
    perror("cycle model");
    _Exit(EXIT_FAILURE);
}

static void write_profile(void) {
    for (struct block *block = blocks; block; block = block->next) {
        if (block->spent)
            check(fprintf(profile, "%" PRIx32 ":%" PRIu64 " ", block->start, block->spent) > 0);
        block->spent = 0;
    }
    check(fputc('\n', profile) != EOF && fflush(profile) == 0);
}

/* Flushed at once: the guest reads this file to learn the time. */
static void write_mark(void) {
    uint8_t bytes[8];
    for (unsigned i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(total >> 8 * i);
    check(fwrite(bytes, sizeof bytes, 1, marks) == 1 && fflush(marks) == 0);
}

static void on_block(unsigned cpu, void *data) {
    struct block *block = data;
    (void)cpu;
    if (block->start != current->end) spend(current->refill + block->entry);
    current = block;
    for (unsigned i = 0; i < block->lines; i++)
        spend(flash_fetch(block->start + i * FLASH_LINE_BYTES, total + block->due[i]));
    spend(block->cycles);
    if (!block->has_mark) return;
    if (profile) write_profile();
    if (marks) write_mark();
}

/* An unaligned access is split into two bus transfers, or three for a word at an odd address. */
static void on_access(unsigned cpu, uint32_t access, uint64_t address, void *data) {
    (void)cpu, (void)data;
    if (address % 4 == 0) return;
    unsigned size = 1u << qemu_plugin_mem_size_shift(access);
    if (address & (size - 1)) spend(size == 4 && (address & 1) ? 2 : 1);
}

static void on_load(unsigned cpu, uint32_t access, uint64_t address, void *data) {
    (void)cpu, (void)access, (void)data;
    if (in_flash((uint32_t)address)) spend(flash_load((uint32_t)address));
}

static void watch(struct qemu_insn *insn, void (*callback)(unsigned, uint32_t, uint64_t, void *)) {
    qemu_plugin_register_vcpu_mem_cb(insn, callback, QEMU_NO_REGISTERS, QEMU_READS_AND_WRITES,
                                     NULL);
}

/* Called with each instruction, once the block's end includes it and before its cycles do. */
static void note_line(struct block *block) {
    uint32_t last = (block->end - 1) / FLASH_LINE_BYTES - block->start / FLASH_LINE_BYTES;
    while (block->lines <= last) block->due[block->lines++] = block->cycles;
}

static void price_thumb(struct block *block, const struct qemu_block *source, size_t count) {
    struct op last = op_none();
    for (size_t i = 0; i < count; i++) {
        struct qemu_insn *insn = qemu_plugin_tb_get_insn(source, i);
        uint16_t code[2] = {0};
        qemu_fetch(insn, code);
        struct op op = op_decode(code, core);
        if (op.may_be_unaligned) watch(insn, on_access);
        if (slow_flash && op.may_read_flash) watch(insn, on_load);
        if (i == 0) block->entry = op.size == 4 && (block->start & 2);
        block->has_mark |= op.kind == MARK;
        block->end += op.size;
        if (slow_flash && in_flash(block->start)) note_line(block);
        block->cycles += op_cycles_after(op, last);
        last = op;
    }
    block->refill = last.indirect ? 2 : 1;
}

static void count_a64(struct block *block, const struct qemu_block *source, size_t count) {
    block->cycles = (uint32_t)count;
    for (size_t i = 0; i < count; i++) {
        uint16_t code[2] = {0};
        qemu_fetch(qemu_plugin_tb_get_insn(source, i), code);
        block->has_mark |= code[1] == 0xD503 && code[0] == 0x2FFF;
    }
}

static void on_translation(uint64_t id, struct qemu_block *source) {
    size_t count = qemu_plugin_tb_n_insns(source);
    struct block *block = calloc(1, sizeof *block + (count + 1) * sizeof *block->due);
    (void)id;
    check(block != NULL);
    block->start = block->end = (uint32_t)qemu_plugin_tb_vaddr(source);
    (counts_a64 ? count_a64 : price_thumb)(block, source, count);
    block->next = blocks;
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(source, on_block, QEMU_NO_REGISTERS, block);
}

static bool open_if_named(FILE **file, const char *prefix, const char *argument) {
    size_t length = strlen(prefix);
    if (strncmp(argument, prefix, length) != 0) return false;
    *file = fopen(argument + length, "wb");
    check(*file != NULL);
    return true;
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info;
    for (int i = 0; i < argc; i++) {
        if (strcmp(argv[i], "core=m3") == 0) {
            core = CORTEX_M3;
        } else if (strcmp(argv[i], "core=a64") == 0) {
            counts_a64 = true;
        } else if (strcmp(argv[i], "flash=f407") == 0) {
            slow_flash = true;
        } else if (!open_if_named(&marks, "marks=", argv[i]) &&
                   !open_if_named(&profile, "profile=", argv[i])) {
            (void)fprintf(stderr, "cycle model: unknown argument %s\n", argv[i]);
            return -1;
        }
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return 0;
}
