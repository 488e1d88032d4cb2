/* Most of a verification is hashing. The library's portable twins do that at the host's speed. */
#include "core.h"

#define PERK_INTERLEAVED 1 /* the form of a Cortex-M's lanes, which the host's kernel lacks */
#include "../../../common/keccak/keccak.h"
#include "../../../common/sha2/compress.h"
#include "../../../crypto_sign/slh-dsa/sha2_chain.h"

static void *in_ram(uint8_t *memory, uint32_t address, uint32_t size) {
    const bool fits = address >= RAM_START && address <= RAM_END - size && address % 4 == 0;
    return fits ? memory + address : NULL;
}

static void permute(void *state) {
    perk_lane lanes[PERK_KECCAK_LANES];
    memcpy(lanes, state, sizeof lanes);
    for (size_t i = 0; i < PERK_KECCAK_LANES; i++) {
        const perk_halves halves = perk_lane_halves(lanes[i]);
        lanes[i] = perk_lane_join(halves.low, halves.high);
    }
    perk_keccak_portable(lanes);
    for (size_t i = 0; i < PERK_KECCAK_LANES; i++)
        lanes[i] = perk_lane_from((uint32_t)lanes[i], (uint32_t)(lanes[i] >> 32));
    memcpy(state, lanes, sizeof lanes);
}

bool hash_on_host(kernel which, uint8_t *memory, const word *r) {
    const uint32_t a = r[0].value, b = r[1].value, c = r[2].value;
    if (which == KECCAK) {
        void *state = in_ram(memory, a, 200);
        if (state) permute(state);
        return state;
    }
    if (which == SHA512) {
        void *state = in_ram(memory, a, 64), *block = in_ram(memory, b, 128);
        if (state && block) perk_sha512_portable(state, block);
        return state && block;
    }
    void *out = in_ram(memory, a, 32);
    if (which == SHA256) {
        void *block = in_ram(memory, c, 64);
        if (!out || !block || b > RAM_END - 32 || b % 4) return false;
        perk_sha256_portable(out, (void *)(memory + b), block);
        return true;
    }
    void *seeded = in_ram(memory, r[3].value, 32), *spilled = in_ram(memory, r[SP].value, 4);
    void *address = spilled ? in_ram(memory, perk_load32(spilled), 32) : NULL;
    if (!out || !seeded || !address || b != 16 || c - 1 > 15) return false;
    perk_slh_chain_portable(out, b, c, seeded, address);
    return true;
}
