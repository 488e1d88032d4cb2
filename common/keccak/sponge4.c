#include "sponge4.h"

#include "keccak.h"

#if PERK_WAYS > 1

/* The kernel, and for how many states it beats taking turns. */
#if PERK_X86_64
#define KERNEL perk_keccak4_avx2
#define PAYS(count) ((count) >= 2 && PERK_HAS_AVX2)
#else
#define KERNEL perk_keccak4_neon
#define PAYS(count) ((count) == PERK_WAYS)
#endif

void perk_sponge4_permute(perk_sponge *sponges, size_t count, unsigned wanted) {
    if (!PAYS(count)) {
        for (size_t way = 0; way < count; way++) perk_sponge_permute(&sponges[way], wanted);
        return;
    }
    perk_lane *states[PERK_WAYS];
    for (size_t way = 0; way < PERK_WAYS; way++) {
        perk_sponge *sponge = &sponges[perk_min(way, count - 1)];
        sponge->position = 0;
        states[way] = sponge->lanes;
    }
    PERK_AROUND_KECCAK(KERNEL(states));
}

void perk_sponge4_absorb(perk_sponge *sponges, size_t count, const uint8_t *const *bytes,
                         size_t size) {
    for (size_t done = 0, run; done < size; done += run) {
        run = perk_min(size - done, sponges->rate - sponges->position);
        for (size_t way = 0; way < count; way++) {
            perk_flat_lanes_add(sponges[way].lanes, sponges[way].position, bytes[way] + done, run);
            sponges[way].position += (uint32_t)run;
        }
        if (sponges->position == sponges->rate)
            perk_sponge4_permute(sponges, count, PERK_KECCAK_LANES);
    }
}

void perk_sponge4_squeeze(perk_sponge *sponges, size_t count, uint8_t *const *bytes, size_t size) {
    for (size_t done = 0, run; done < size; done += run) {
        if (sponges->position == sponges->rate)
            perk_sponge4_permute(sponges, count, PERK_KECCAK_LANES);
        run = perk_min(size - done, sponges->rate - sponges->position);
        for (size_t way = 0; way < count; way++)
            perk_sponge_squeeze(&sponges[way], bytes[way] + done, run);
    }
}

#endif
