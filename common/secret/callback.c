#include "callback.h"

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../options.h"

enum { BYTES_BETWEEN_TICKS = 1024, WIPED_BETWEEN_TICKS = 16384 };

#if PERK_CALLBACKS

PERK_NOINLINE int perk_progress_tick(perk_progress *progress) {
    if (progress->report && progress->result == PERK_OK &&
        perk_call_progress(progress->user, progress->done, progress->total, progress->report) != 0)
        progress->result = PERK_ERR_CANCELLED;
    if (!progress->total) progress->result = PERK_ERR_STATE;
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

void perk_progress_wipe(perk_progress *progress, uint8_t *memory, size_t size) {
    while (size > WIPED_BETWEEN_TICKS) {
        size -= WIPED_BETWEEN_TICKS;
        perk_wipe(memory + size, WIPED_BETWEEN_TICKS);
        (void)perk_progress_tick(progress);
    }
    perk_wipe(memory, size);
}

#endif
