/* A small sampler for tools/assurance/replay.py, with the fault that its argument names. */
#include <string.h>

#include "../../tools/assurance/traced/subject.h"
#include "keccak/sponge.h"
#include "secret/secret.h"
#include "secret/wipe_stack.h"

enum { SEED_BYTES = 32, SAMPLES = 3000, WORK = 2048 };
enum { BRANCH = 'b', ADDRESS = 'a', UNMARKED = 'm', OUTPUT = 'o' };
enum { WORKSPACE = 'w', STACK = 's', VECTOR = 'v' };

static volatile uint8_t table[256];

static PERK_NOINLINE void work(subject_memory *memory, char fault) {
    perk_sponge stream;
    uint8_t *sample = memory->workspace;
    perk_sponge_init(&stream, PERK_SHAKE256_RATE);
    perk_sponge_absorb(&stream, memory->input, SEED_BYTES);
    perk_sponge_shake(&stream);
    while (sample < memory->workspace + SAMPLES) {
        perk_sponge_squeeze(&stream, sample, 1);
        const uint32_t kept = (uint32_t)(*sample - 200) >> 31;
        sample += fault == UNMARKED ? kept : perk_declassify(kept);
    }
    memcpy(memory->output, memory->workspace + 8, 8);
    if (fault != OUTPUT) perk_declassify_bytes(memory->output, 8);
    if (fault == BRANCH) {
        for (sample = memory->workspace; sample < memory->workspace + SAMPLES; sample++)
            if (*sample == 0) table[0] = 1; /* planted branch */
    }
    if (fault == ADDRESS) table[sample[-1]] = 0; /* planted address */
}

void wipe_stack(void);
PERK_DEFINE_STACK_WIPE(wipe_stack, WORK)

int subject(subject_memory *memory, char **arguments) {
    const char fault = arguments[0][0];
    work(memory, fault);
    perk_wipe(memory->workspace, fault == WORKSPACE ? SAMPLES - 2 : SAMPLES);
    if (fault == STACK)
        perk_clear_scratch_registers();
    else
        wipe_stack();
#if defined(__aarch64__)
    if (fault == VECTOR) __asm__ volatile("ld1 {v29.d}[1], %0" : : "Q"(memory->input) : "v29");
#endif
    return 0;
}
