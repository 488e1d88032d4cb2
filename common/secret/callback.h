/* Calling the firmware's callbacks in the middle of long work. */
#ifndef PERK_CALLBACK_H
#define PERK_CALLBACK_H

#include "../keccak/sponge.h"
#include "callback_options.h"

/* A callback saves the registers that it finds deeper in the stack than the wipe reaches, and a
 * task switch saves them elsewhere. They may hold secrets, so these call their last argument with
 * all other registers cleared. They are assembly, as a compiler may add code to a naked function.
 */
#if PERK_CLEARS_FOR_CALLBACKS

int perk_call_progress(void *user, uint32_t done, uint32_t total, perk_progress_fn report);
int perk_call_write(void *user, const uint8_t *piece, size_t size, perk_write_fn write);
int perk_call_fill(void *user, uint8_t *out, size_t size, perk_random_fn fill);

#else

#define perk_call_progress(user, done, total, report) (report)(user, done, total)
#define perk_call_write(user, piece, size, write) (write)(user, piece, size)
#define perk_call_fill(user, out, size, fill) (fill)(user, out, size)

#endif

#if PERK_CALLBACKS

/* Reports where the work stands, if there is a callback. Returns the error that has stopped the
 * work, if any, and from then on calls nothing: so every loop can ask again on its way out. */
int perk_progress_tick(perk_progress *progress);

/* Absorbs a message of any size, with a tick after each part of it. */
int perk_progress_absorb(perk_progress *progress, perk_sponge *sponge, const uint8_t *bytes,
                         size_t size);

/* Wipes a workspace. A large one takes long enough to need ticks. No error cuts it short. */
void perk_progress_wipe(perk_progress *progress, uint8_t *memory, size_t size);

#else

#define perk_progress_wipe(progress, memory, size) perk_wipe(memory, size)

static inline int perk_progress_tick(perk_progress *progress) {
    (void)progress;
    return PERK_OK;
}

static inline int perk_progress_absorb(perk_progress *progress, perk_sponge *sponge,
                                       const uint8_t *bytes, size_t size) {
    perk_sponge_absorb(sponge, bytes, size);
    return perk_progress_tick(progress);
}

#endif

static inline void perk_progress_advance(perk_progress *progress, unsigned work) {
    if (PERK_CALLBACKS) progress->done = (uint16_t)(progress->done + work);
}

#endif
