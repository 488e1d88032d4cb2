/* Sends SHA-3 and SHAKE outputs for every input length up to past two blocks, with the input fed
 * in each way that the sponge takes. test_kernels.py holds them against hashlib. */
#include "challenge.h"
#include "hal.h"

enum { OUTPUT = 2 * PERK_SHAKE128_RATE + 16, LONGEST = 2 * PERK_SHAKE128_RATE + 10 };

static uint8_t input[LONGEST];

/* Some bytes, so that the rest is off the lanes' boundaries; lanes; words; and a last byte. */
static void absorb(perk_sponge *sponge, size_t size) {
    perk_lane lanes[LONGEST / PERK_LANE_BYTES];
    uint16_t words[LONGEST / 2];
    size_t at = size % 11, lane_count = (size - at) / 16;
    perk_sponge_absorb(sponge, input, at);
    if (lane_count) perk_lanes_load(lanes, input + at, lane_count);
    perk_sponge_absorb_lanes(sponge, lanes, lane_count);
    at += lane_count * PERK_LANE_BYTES;
    size_t word_count = (size - at) / 2;
    for (size_t i = 0; i < word_count; i++, at += 2)
        words[i] = (uint16_t)(input[at] | input[at + 1] << 8);
    perk_sponge_absorb_words(sponge, words, word_count);
    if (at < size) perk_sponge_absorb_byte(sponge, input[at]);
}

static void send_hash(unsigned digest_bytes, size_t size) {
    perk_sponge sponge;
    uint8_t out[64];
    perk_sponge_init(&sponge, PERK_SHA3_RATE(digest_bytes));
    absorb(&sponge, size);
    perk_lanes_store(out, perk_sponge_hash(&sponge), digest_bytes / PERK_LANE_BYTES);
    hal_send_hex(out, digest_bytes);
}

static void send_shake(unsigned rate, size_t size) {
    perk_sponge sponge;
    uint8_t out[OUTPUT];
    perk_sponge_init(&sponge, rate);
    absorb(&sponge, size);
    perk_sponge_shake(&sponge);
    perk_sponge_squeeze(&sponge, out, size);
    perk_sponge_squeeze(&sponge, out + size, OUTPUT - size);
    hal_send_hex(out, OUTPUT);
}

/* A stream whose first three elements are zero, with a rejected word among them. */
static void send_redrawn_kappa(void) {
    static const uint8_t script[16] = {0, 4, 0xFD, 3, 0, 0xFC, 0, 0, 0, 0, 7, 0, 0, 0, 9, 0};
    perk_sponge stream;
    uint16_t kappa[3];
    perk_sponge_init(&stream, PERK_SHAKE128_RATE);
    perk_lanes_load(stream.lanes, script, 2);
    perk_sample_kappa(kappa, &stream, 3);
    const uint8_t low_bytes[3] = {(uint8_t)kappa[0], (uint8_t)kappa[1], (uint8_t)kappa[2]};
    hal_send_hex(low_bytes, 3);
}

int main(void) {
    hal_setup(CLOCK_FAST);
    for (size_t i = 0; i < LONGEST; i++) input[i] = (uint8_t)(i * i + 7 * i + 3);
    for (size_t size = 0; size <= LONGEST; size++) {
        for (unsigned digest_bytes = 32; digest_bytes <= 64; digest_bytes += 16)
            send_hash(digest_bytes, size);
        send_shake(PERK_SHAKE128_RATE, size);
        send_shake(PERK_SHAKE256_RATE, size);
    }
    send_redrawn_kappa();
    return 0;
}
