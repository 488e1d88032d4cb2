/* The part of QEMU's plugin interface that the cycle model uses. Debian ships no header for it.
 * QEMU_VERSION is 702 for QEMU 7.2, and so on. */
#ifndef QEMU_API_H
#define QEMU_API_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifndef QEMU_VERSION
#define QEMU_VERSION 702
#endif
#define QEMU_API_VERSION (QEMU_VERSION >= 901 ? 3 : QEMU_VERSION >= 900 ? 2 : 1)

enum { QEMU_NO_REGISTERS = 0, QEMU_READS_AND_WRITES = 3 };

struct qemu_block;
struct qemu_insn;

size_t qemu_plugin_tb_n_insns(const struct qemu_block *block);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_block *block);
struct qemu_insn *qemu_plugin_tb_get_insn(const struct qemu_block *block, size_t index);
size_t qemu_plugin_insn_size(const struct qemu_insn *insn);
unsigned qemu_plugin_mem_size_shift(uint32_t access);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, struct qemu_block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_block *block, void (*)(unsigned, void *),
                                          int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(struct qemu_insn *insn,
                                      void (*)(unsigned, uint32_t, uint64_t, void *), int flags,
                                      int directions, void *data);

#if QEMU_API_VERSION >= 3
size_t qemu_plugin_insn_data(const struct qemu_insn *insn, void *out, size_t size);
static inline void qemu_fetch(const struct qemu_insn *insn, uint16_t code[2]) {
    qemu_plugin_insn_data(insn, code, 2 * sizeof *code);
}
#else
const void *qemu_plugin_insn_data(const struct qemu_insn *insn);
static inline void qemu_fetch(const struct qemu_insn *insn, uint16_t code[2]) {
    size_t size = qemu_plugin_insn_size(insn);
    memcpy(code, qemu_plugin_insn_data(insn), size < 2 * sizeof *code ? size : 2 * sizeof *code);
}
#endif

/* What a plugin exports. */
extern int qemu_plugin_version;
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

#endif
