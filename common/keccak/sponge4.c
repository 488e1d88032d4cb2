#include "sponge4.h"

#if PERK_SPONGE4_AT_ONCE

void perk_sponge4_absorb(perk_sponge sponges[PERK_SPONGE4_WAYS],
                         const uint8_t *const bytes[PERK_SPONGE4_WAYS], size_t size) {
    perk_lane *const states[] = {sponges[0].lanes, sponges[1].lanes, sponges[2].lanes,
                                 sponges[3].lanes};
    const size_t rate = sponges->rate;
    size_t position = sponges->position;
    for (size_t done = 0; done < size;) {
        const size_t run = perk_min(size - done, rate - position);
        for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++)
            perk_flat_lanes_add(states[i], position, bytes[i] + done, run);
        done += run;
        position += run;
        if (position == rate) {
            perk_keccak4_neon(states);
            position = 0;
        }
    }
    for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) sponges[i].position = (uint32_t)position;
}

#else

void perk_sponge4_absorb(perk_sponge sponges[PERK_SPONGE4_WAYS],
                         const uint8_t *const bytes[PERK_SPONGE4_WAYS], size_t size) {
    for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) perk_sponge_absorb(&sponges[i], bytes[i], size);
}

#endif
