/* Calling the firmware's callbacks in the middle of long work. */
#ifndef PERK_CALLBACK_H
#define PERK_CALLBACK_H

#include "../keccak/sponge.h"
#include "../options.h"

/* 0: leave out PERK's progress callbacks and its signing to a writer, for their flash. The builds
 * behind the NIST API do, as it can reach neither. */
#ifndef PERK_CALLBACKS
#define PERK_CALLBACKS 1
#endif

#if PERK_CALLBACKS

/* Reports where the work stands, if there is a callback. Returns the error that has stopped the
 * work, if any, and from then on calls nothing: so every loop can ask again on its way out. */
int perk_progress_tick(perk_progress *progress);

/* Absorbs a message of any size, with a tick after each part of it. */
int perk_progress_absorb(perk_progress *progress, perk_sponge *sponge, const uint8_t *bytes,
                         size_t size);

#else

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

/* Calls `write`. Like a tick, it shows the callback no register of the library's. */
int perk_call_write(void *user, const uint8_t *piece, size_t size, perk_write_fn write);

#endif
