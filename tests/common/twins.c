/* Holds each kernel of Keccak and sorting against its C twin, and sends how many inputs agreed, in
 * hex. */
#include "hal.h"
#include "keccak/keccak.h"
#include "keccak/sponge4.h"
#include "networks.h"
#include "sort.h"

enum { RANDOM_STATES = 200, STATE_BITS = 1600, MOST_RECORDS = 152, KINDS = 9 };

#ifndef TRIALS
#define TRIALS 300
#endif

static uint32_t next_random(void) {
    static uint32_t state = 1;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

/* Each single bit; no bits; all bits; then random ones. */
static perk_lane lane_of(size_t trial, size_t i) {
    if (trial < STATE_BITS) return trial / 64 == i ? (perk_lane)1 << trial % 64 : 0;
    if (trial < STATE_BITS + 2) return trial == STATE_BITS ? 0 : UINT64_MAX;
    uint32_t low = next_random();
    return perk_lane_join(low, next_random());
}

static void check_keccak(size_t trial, unsigned wanted) {
    perk_sponge alone, in_step[PERK_WAYS], twins[PERK_WAYS];
    for (size_t way = 0; way < PERK_WAYS; way++) {
        for (size_t i = 0; i < PERK_KECCAK_LANES; i++)
            twins[way].lanes[i] = lane_of(trial + way, i);
        in_step[way] = twins[way];
    }
    alone = *twins;
    perk_keccak(alone.lanes, wanted);
    perk_sponge4_permute(in_step, PERK_WAYS, wanted);
    for (size_t way = 0; way < PERK_WAYS; way++) {
        perk_keccak_portable(twins[way].lanes);
        if (memcmp(in_step[way].lanes, twins[way].lanes, wanted * sizeof(perk_lane)) != 0)
            hal_fail("Keccak in step differs from its twin");
    }
    if (memcmp(alone.lanes, twins->lanes, wanted * sizeof(perk_lane)) != 0)
        hal_fail("Keccak differs from its twin");
}

static uint32_t record_of(size_t trial, uint32_t i) {
    static const uint32_t edges[] = {0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF};
    const uint32_t random = next_random();
    const uint32_t mostly =
        random % 64 < trial / KINDS % 64; /* zeros and ones in every proportion */
    const uint32_t kinds[KINDS] = {random, random, random % 2, random % 8 == 0, edges[random % 6],
                                   i,      ~i,     5,          mostly};
    return kinds[trial % KINDS];
}

static void check_sort(size_t trial, size_t count) {
    uint32_t ours[MOST_RECORDS + 1], twin[MOST_RECORDS];
    const size_t room = PERK_SORT_ROOM(count);
    for (uint32_t i = 0; i < count; i++) ours[i] = twin[i] = record_of(trial, i);
    ours[room] = 0;
    perk_sort(ours, count);
    perk_sort_portable(twin, count);
    if (memcmp(ours, twin, count * sizeof *ours) != 0) hal_fail("a network differs from its twin");
    if (ours[room] != 0) hal_fail("a network reaches past its room");
    for (size_t i = 1; i < count; i++)
        if (ours[i - 1] > ours[i]) hal_fail("the records are not sorted");
}

int main(void) {
    static const uint8_t counts[] = {79, 80, 83, 84, 112, 116, 146, 150, 152};
    size_t agreed = 0;
    hal_setup(CLOCK_FAST);
    for (size_t trial = 0; trial < STATE_BITS + RANDOM_STATES; trial++, agreed++)
        check_keccak(trial, PERK_KECCAK_LANES);
    for (unsigned wanted = 1; wanted <= PERK_KECCAK_LANES; wanted++, agreed++)
        check_keccak(SIZE_MAX / 2, wanted);
    for (size_t i = 0; i < sizeof counts; i++)
        for (size_t trial = 0; trial < TRIALS; trial++, agreed++) check_sort(trial, counts[i]);
    hal_send_hex((const uint8_t[]){(uint8_t)(agreed >> 8), (uint8_t)agreed}, 2);
    return 0;
}
