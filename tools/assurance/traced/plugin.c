/* A QEMU plugin that follows every block that runs, and the address of every load and store.
 *
 * It cuts these events into chunks, and writes the file "trace" in 64-bit words: a digest of each
 * chunk, or with the option chunk=N, that chunk's events. An event is two words: the address of a
 * block and 0, or that of an instruction and the one that it accesses. */
#include <stdio.h>
#include <stdlib.h>

#include "../../../mupq/model/qemu_api.h"

void qemu_plugin_register_atexit_cb(uint64_t id, void (*)(uint64_t, void *), void *data);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_insn *insn);

enum { CHUNK = 1 << 16 };

int qemu_plugin_version = QEMU_API_VERSION;

static FILE *out;
static uint64_t events, digest, chosen = UINT64_MAX;

static void put(uint64_t word) {
    if (fwrite(&word, sizeof word, 1, out) != 1) abort();
}

/* One to one in the digest, so that later events cannot hide a single difference. */
static void mix(uint64_t word) {
    digest = (digest ^ word) * 0x9E3779B97F4A7C15u;
    digest ^= digest >> 32;
}

static void end_chunk(void) {
    if (chosen == UINT64_MAX) put(digest);
}

static void note(const void *code, uint64_t data) {
    if (events / CHUNK == chosen) {
        put((uintptr_t)code);
        put(data);
    }
    mix((uintptr_t)code);
    mix(data);
    if (++events % CHUNK == 0) end_chunk();
}

static void on_block(unsigned cpu, void *code) {
    (void)cpu;
    note(code, 0);
}

static void on_access(unsigned cpu, uint32_t access, uint64_t address, void *code) {
    (void)cpu, (void)access;
    note(code, address);
}

/* NOLINTBEGIN(performance-no-int-to-ptr): an address travels as a callback's data */
static void on_translation(uint64_t id, struct qemu_block *block) {
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, QEMU_NO_REGISTERS,
                                         (void *)(uintptr_t)qemu_plugin_tb_vaddr(block));
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        struct qemu_insn *insn = qemu_plugin_tb_get_insn(block, i);
        qemu_plugin_register_vcpu_mem_cb(insn, on_access, QEMU_NO_REGISTERS, QEMU_READS_AND_WRITES,
                                         (void *)(uintptr_t)qemu_plugin_insn_vaddr(insn));
    }
}
/* NOLINTEND(performance-no-int-to-ptr) */

static void on_end(uint64_t id, void *data) {
    (void)id, (void)data;
    end_chunk();
    if (fclose(out)) abort();
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info;
    if (argc) chosen = strtoull(argv[0] + strlen("chunk="), NULL, 10);
    out = fopen("trace", "wb");
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_atexit_cb(id, on_end, NULL);
    return !out;
}
