#include "keccakf1600.h"

#include "keccak/keccak.h"
#include "offered.h"

OFFERED void KeccakF1600_StateXORBytes(uint64_t *state, const uint8_t *in, unsigned offset,
                                       unsigned size) {
    for (size_t done = 0, taken; done < size; done += taken) {
        const size_t skip = (offset + done) % PERK_LANE_BYTES,
                     whole = (size - done) / PERK_LANE_BYTES;
        perk_lane *lane = state + (offset + done) / PERK_LANE_BYTES;
        if (whole && !skip) {
            taken = whole * PERK_LANE_BYTES;
            perk_lanes_add(lane, in + done, whole);
        } else {
            uint8_t bytes[PERK_LANE_BYTES] = {0};
            taken = perk_min(size - done, PERK_LANE_BYTES - skip);
            memcpy(bytes + skip, in + done, taken);
            perk_lanes_add(lane, bytes, 1);
        }
    }
}

OFFERED void KeccakF1600_StateExtractBytes(uint64_t *state, uint8_t *out, unsigned offset,
                                           unsigned size) {
    for (size_t done = 0, taken; done < size; done += taken) {
        const size_t skip = (offset + done) % PERK_LANE_BYTES,
                     whole = (size - done) / PERK_LANE_BYTES;
        const perk_lane *lane = state + (offset + done) / PERK_LANE_BYTES;
        if (whole && !skip) {
            taken = whole * PERK_LANE_BYTES;
            perk_lanes_store(out + done, lane, whole);
        } else {
            uint8_t bytes[PERK_LANE_BYTES];
            taken = perk_min(size - done, PERK_LANE_BYTES - skip);
            perk_lanes_store(bytes, lane, 1);
            memcpy(out + done, bytes + skip, taken);
        }
    }
}

/* pqm4 does not count this function's cycles, so some folders do it themselves. */
OFFERED void KeccakF1600_StatePermute(uint64_t *state) {
#ifdef FOLDER_COUNTS_HASHING
    perk_keccak(state, PERK_KECCAK_LANES);
#else
    PERK_AROUND_KECCAK(perk_keccak(state, PERK_KECCAK_LANES));
#endif
}
