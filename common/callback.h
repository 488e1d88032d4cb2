/* Calling the firmware's callbacks in the middle of long work. */
#ifndef PERK_CALLBACK_H
#define PERK_CALLBACK_H

#include "perk_base.h"

/* Reports where the work stands, if there is a callback. Returns the error that has stopped the
 * work, if any, and from then on calls nothing: so every loop can ask again on its way out. */
int perk_progress_tick(perk_progress *progress);

/* Absorbs a message of any size, with a tick after each part of it. */
int perk_progress_absorb(perk_progress *progress, perk_sponge *sponge, const uint8_t *bytes,
                         size_t size);

/* Calls `write`. Like a tick, it shows the callback no register of the library's. */
int perk_call_write(void *user, const uint8_t *piece, size_t size, perk_write_fn write);

#endif
