#include "sponge.h"

#include "../base/compiler.h"
#include "keccak.h"

void perk_sponge_permute(perk_sponge *sponge, unsigned wanted) {
    sponge->position = 0;
    PERK_AROUND_KECCAK(perk_keccak(sponge->lanes, wanted));
}

static PERK_INLINE size_t lanes_left(const perk_sponge *sponge) {
    return (sponge->rate - sponge->position) / PERK_LANE_BYTES;
}

static PERK_INLINE perk_lane *current_lane(perk_sponge *sponge) {
    return &sponge->lanes[sponge->position / PERK_LANE_BYTES];
}

void perk_sponge_start(perk_sponge *sponge, unsigned rate, const perk_lane *lanes, size_t count) {
    sponge->rate = rate;
    sponge->position = (uint32_t)count * PERK_LANE_BYTES;
    volatile perk_piece *piece = (perk_piece *)sponge->lanes;
    do {
        PERK_UNROLL(25)
        for (size_t i = 0; i < PERK_KECCAK_LANES; i++) *piece++ = 0;
    } while (piece != (perk_piece *)(sponge->lanes + PERK_KECCAK_LANES));
    if (count) perk_lanes_copy(sponge->lanes, lanes, count);
}

void perk_sponge_init(perk_sponge *sponge, unsigned rate) {
    perk_sponge_start(sponge, rate, NULL, 0);
}

static PERK_INLINE void add_byte(perk_sponge *sponge, unsigned byte) {
    *current_lane(sponge) ^=
        perk_lane_up(perk_lane_from_byte(byte), sponge->position % PERK_LANE_BYTES);
}

void perk_sponge_absorb_byte(perk_sponge *sponge, unsigned byte) {
    add_byte(sponge, byte);
    if (++sponge->position == sponge->rate) perk_sponge_permute(sponge, PERK_KECCAK_LANES);
}

/* Away from a lane's start, each input lane spills into the next lane of the state. */
void perk_sponge_absorb_lanes(perk_sponge *sponge, const perk_lane *lanes, size_t count) {
    while (count) {
        const unsigned offset = sponge->position % PERK_LANE_BYTES;
        size_t run = perk_min(count, lanes_left(sponge) + (offset != 0));
        perk_lane *state = current_lane(sponge), spill = 0;
        sponge->position += (uint32_t)run * PERK_LANE_BYTES;
        count -= run;
        do {
            perk_lane lane = *lanes++;
            *state++ ^= perk_lane_up(lane, offset) | spill;
            spill = perk_lane_spill(lane, offset);
        } while (--run);
        if (sponge->position >= sponge->rate) {
            perk_sponge_permute(sponge, PERK_KECCAK_LANES);
            sponge->position = offset;
        }
        *current_lane(sponge) ^= spill;
    }
}

void perk_sponge_absorb(perk_sponge *sponge, const uint8_t *bytes, size_t size) {
    while (size) {
#if PERK_FLAT_LANES
        const size_t taken = perk_min(size, sponge->rate - sponge->position);
        perk_flat_lanes_add(sponge->lanes, sponge->position, bytes, taken);
        sponge->position += (uint32_t)taken;
        if (sponge->position == sponge->rate) perk_sponge_permute(sponge, PERK_KECCAK_LANES);
#else
        size_t taken = 1;
        if (size >= PERK_LANE_BYTES && sponge->position % PERK_LANE_BYTES == 0) {
            size_t run = perk_min(size / PERK_LANE_BYTES, lanes_left(sponge));
            perk_lanes_add(current_lane(sponge), bytes, run);
            taken = run * PERK_LANE_BYTES;
            sponge->position += (uint32_t)taken;
            if (sponge->position == sponge->rate) perk_sponge_permute(sponge, PERK_KECCAK_LANES);
        } else {
            perk_sponge_absorb_byte(sponge, *bytes);
        }
#endif
        bytes += taken;
        size -= taken;
    }
}

/* Takes the bytes that share the current lane at once, and returns their number. */
static size_t absorb_part_of_lane(perk_sponge *sponge, const uint8_t *bytes, size_t size) {
    const size_t offset = sponge->position % PERK_LANE_BYTES;
    uint8_t lane[PERK_LANE_BYTES] = {0};
    size = perk_min(size, PERK_LANE_BYTES - offset);
    volatile uint8_t *to = lane + offset; /* or the compiler calls memcpy */
    const uint8_t *end = bytes + size;
    do *to++ = *bytes++;
    while (bytes < end);
    perk_lanes_add(current_lane(sponge), lane, 1);
    sponge->position += (uint32_t)size;
    if (sponge->position == sponge->rate) perk_sponge_permute(sponge, PERK_KECCAK_LANES);
    return size;
}

void perk_sponge_absorb_words(perk_sponge *sponge, const uint16_t *words, size_t count) {
    if (PERK_LITTLE_ENDIAN) {
        const uint8_t *bytes = (const uint8_t *)words;
        const int by_lanes = PERK_FAST_PATHS && !PERK_FLAT_LANES;
        size_t size = 2 * count;
        if (by_lanes && size && sponge->position % PERK_LANE_BYTES) {
            const size_t head = absorb_part_of_lane(sponge, bytes, size);
            bytes += head;
            size -= head;
        }
        const size_t tail = by_lanes ? size % PERK_LANE_BYTES : 0;
        perk_sponge_absorb(sponge, bytes, size - tail);
        if (tail) absorb_part_of_lane(sponge, bytes + size - tail, tail);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        perk_sponge_absorb_byte(sponge, words[i] & 0xFFu);
        perk_sponge_absorb_byte(sponge, (unsigned)words[i] >> 8);
    }
}

static void pad(perk_sponge *sponge, unsigned suffix) {
    add_byte(sponge, suffix);
    perk_sponge_end_padding(sponge, sponge->rate);
}

const perk_lane *perk_sponge_hash(perk_sponge *sponge) {
    pad(sponge, PERK_SHA3_SUFFIX);
    perk_sponge_permute(sponge, (PERK_KECCAK_LANES - sponge->rate / PERK_LANE_BYTES) / 2);
    return sponge->lanes;
}

/* A block is permuted only when its first byte is wanted. */
void perk_sponge_shake(perk_sponge *sponge) {
    pad(sponge, PERK_SHAKE_SUFFIX);
    perk_sponge_drop_block(sponge);
}

static PERK_INLINE void refill(perk_sponge *sponge) {
    if (sponge->position == sponge->rate) perk_sponge_permute(sponge, PERK_KECCAK_LANES);
}

void perk_sponge_squeeze(perk_sponge *sponge, uint8_t *bytes, size_t size) {
    while (size) {
        refill(sponge);
#if PERK_FLAT_LANES
        const size_t taken = perk_min(size, sponge->rate - sponge->position);
        memcpy(bytes, (const uint8_t *)sponge->lanes + sponge->position, taken);
#else
        size_t offset = sponge->position % PERK_LANE_BYTES, taken;
        if (size >= PERK_LANE_BYTES && offset == 0) {
            size_t run = perk_min(size / PERK_LANE_BYTES, lanes_left(sponge));
            perk_lanes_store(bytes, current_lane(sponge), run);
            taken = run * PERK_LANE_BYTES;
        } else {
            uint8_t lane[PERK_LANE_BYTES];
            perk_lanes_store(lane, current_lane(sponge), 1);
            taken = perk_min(size, PERK_LANE_BYTES - offset);
            memcpy(bytes, lane + offset, taken);
        }
#endif
        sponge->position += (uint32_t)taken;
        bytes += taken;
        size -= taken;
    }
}

void perk_sponge_squeeze_words(perk_sponge *sponge, uint16_t *words, size_t count) {
    const uint8_t *bytes = (const uint8_t *)words;
    perk_sponge_squeeze(sponge, (uint8_t *)words, 2 * count);
    if (PERK_LITTLE_ENDIAN) return;
    for (size_t i = 0; i < count; i++) words[i] = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
}

void perk_sponge_squeeze_lanes(perk_sponge *sponge, perk_lane *lanes, size_t count) {
    while (count--) {
        refill(sponge);
        *lanes++ = *current_lane(sponge);
        sponge->position += PERK_LANE_BYTES;
    }
}

void perk_sponge_next_block(perk_sponge *sponge) {
    perk_sponge_permute(sponge, PERK_KECCAK_LANES);
}
