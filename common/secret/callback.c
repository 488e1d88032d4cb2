#include "callback.h"

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../options.h"

enum { BYTES_BETWEEN_TICKS = 1024 };

/* A callback saves the registers that it finds deeper in the stack than the wipe reaches, and a
 * task switch saves them elsewhere. They may hold secrets, so these functions save them first, and
 * call their last argument with all but the arguments cleared. */
#if defined(__GNUC__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' &&               \
    !PERK_RESERVED_OTHER

/* A reserved r9 is the firmware's: the callback must find it, and may change it. */
#if PERK_RESERVED_R9
#define WITH_R9(text) ""
#else
#define WITH_R9(text) text
#endif

#if defined(__thumb2__)
#define SAVE "push {" WITH_R9("r3, ") "r4-r8, " WITH_R9("r9, ") "r10, r11, lr}\n"
#define RESTORE "pop {" WITH_R9("r3, ") "r4-r8, " WITH_R9("r9, ") "r10, r11, pc}\n"
#else
#define HIGH_TO_LOW "mov r4, r8\n" WITH_R9("mov r5, r9\n") "mov r6, r10\n mov r7, r11\n"
#define LOW_TO_HIGH "mov r8, r4\n" WITH_R9("mov r9, r5\n") "mov r10, r6\n mov r11, r7\n"
#define SAVE "push {r4-r7, lr}\n" HIGH_TO_LOW "push {r3-r7}\n"
#define RESTORE "pop {r3-r7}\n" LOW_TO_HIGH "pop {r4-r7, pc}\n"
#endif
#define CLEAR_R9 WITH_R9("mov r9, r4\n")

#if defined(__ARM_FEATURE_SIMD32)
#define CLEAR_GE_FLAGS "uadd8 r4, r4, r4\n"
#else
#define CLEAR_GE_FLAGS ""
#endif

#define CALLER __attribute__((naked, noinline))
#define IN_REGISTER __attribute__((unused))
#define CALL(call)                                                                                 \
    __asm__(".syntax unified\n" SAVE "movs r4, #0\n movs r5, #0\n movs r6, #0\n adds r7, r4, r4\n" \
            "mov r8, r4\n mov r10, r4\n mov r11, r4\n mov r12, r4\n" CLEAR_R9 CLEAR_GE_FLAGS       \
            "blx r3\n" RESTORE)
#else
#define CALLER
#define IN_REGISTER
#define CALL(call) return call
#endif

CALLER int perk_call_write(IN_REGISTER void *user, IN_REGISTER const uint8_t *piece,
                           IN_REGISTER size_t size, IN_REGISTER perk_write_fn write) {
    CALL(write(user, piece, size));
}

#if PERK_CALLBACKS

static CALLER int call_progress(IN_REGISTER void *user, IN_REGISTER uint32_t done,
                                IN_REGISTER uint32_t total, IN_REGISTER perk_progress_fn report) {
    CALL(report(user, done, total));
}

PERK_NOINLINE int perk_progress_tick(perk_progress *progress) {
    if (progress->report && progress->result == PERK_OK &&
        call_progress(progress->user, progress->done, progress->total, progress->report) != 0)
        progress->result = PERK_ERR_CANCELLED;
    return progress->result;
}

int perk_progress_absorb(perk_progress *progress, perk_sponge *sponge, const uint8_t *bytes,
                         size_t size) {
    for (;;) {
        const size_t part = perk_min(size, BYTES_BETWEEN_TICKS);
        perk_sponge_absorb(sponge, bytes, part);
        const int result = perk_progress_tick(progress);
        size -= part;
        if (result != PERK_OK || !size) return result;
        bytes += part;
    }
}

#endif
