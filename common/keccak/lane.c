#include "lane.h"

/* These loops test at the end, which compilers do not arrange by themselves under -Os. */

void perk_lanes_add(perk_lane *lanes, const uint8_t *bytes, size_t count) {
    do {
        *lanes++ ^= perk_lane_from(perk_load32(bytes), perk_load32(bytes + 4));
        bytes += PERK_LANE_BYTES;
    } while (--count);
}

void perk_lanes_load(perk_lane *lanes, const uint8_t *bytes, size_t count) {
    memset(lanes, 0, count * sizeof *lanes);
    perk_lanes_add(lanes, bytes, count);
}

void perk_lanes_store(uint8_t *bytes, const perk_lane *lanes, size_t count) {
    if (PERK_FLAT_LANES) {
        memcpy(bytes, lanes, count * PERK_LANE_BYTES);
        return;
    }
    do {
        perk_halves halves = perk_lane_halves(*lanes++);
        perk_store32(bytes, halves.low);
        perk_store32(bytes + 4, halves.high);
        bytes += PERK_LANE_BYTES;
    } while (--count);
}

void perk_lanes_copy(perk_lane *to, const perk_lane *from, size_t count) {
    volatile perk_lane *out = to; /* or the compiler calls memcpy */
    do *out++ = *from++;
    while (--count);
}
