/* Prints SHAKE outputs of four inputs of many lengths, absorbed in pieces both alone and in step.
 * test_sponges.py holds them against hashlib. */
#include <stdio.h>

#include "keccak/keccak.h"
#include "keccak/sponge4.h"

enum { LONGEST = 700, OUTPUT = 180, APART = 37, WAYS = 4 };

static uint8_t input[LONGEST + WAYS * APART];

/* The first piece comes out in step, and the rest alone. */
static void print_outputs(perk_sponge *sponges, size_t count, size_t first_piece) {
    uint8_t out[WAYS][OUTPUT], *const pieces[] = {out[0], out[1], out[2], out[3]};
    char line[2 * OUTPUT + 1] = {0};
    for (size_t way = 0; way < count; way++) perk_sponge_shake(&sponges[way]);
    perk_sponge4_squeeze(sponges, count, pieces, first_piece);
    for (size_t way = 0; way < count; way++) {
        perk_sponge_squeeze(&sponges[way], out[way] + first_piece, OUTPUT - first_piece);
        for (size_t i = 0; i < sizeof line - 1; i++)
            line[i] = "0123456789abcdef"[out[way][i / 2] >> (i % 2 ? 0 : 4) & 15];
        puts(line);
    }
}

/* Input i starts at i * APART. The first piece goes in alone, and the second may be empty. The size
 * also picks how many go in step. */
static void hash_four(unsigned rate, size_t size) {
    const size_t cuts[] = {size % 19, size % 19 + (size - size % 19) * (size % 5) / 4, size};
    perk_sponge sponges[WAYS];
    for (size_t i = 0; i < WAYS; i++) {
        perk_sponge_init(&sponges[i], rate);
        perk_sponge_absorb(&sponges[i], input + i * APART, cuts[0]);
    }
    for (size_t first = 0, count; first < WAYS; first += count) {
        count = perk_ways_for((unsigned)perk_min(WAYS - first, 1 + size / 5 % WAYS));
        for (size_t piece = 0; piece < 2; piece++) {
            const uint8_t *bytes[WAYS];
            for (size_t i = 0; i < count; i++) bytes[i] = input + (first + i) * APART + cuts[piece];
            perk_sponge4_absorb(sponges + first, count, bytes, cuts[piece + 1] - cuts[piece]);
        }
        print_outputs(sponges + first, count, size % OUTPUT);
    }

    perk_sponge_init(sponges, rate);
    perk_sponge_absorb(sponges, input, cuts[1]);
    perk_sponge_absorb(sponges, input + cuts[1], size - cuts[1]);
    print_outputs(sponges, 1, size % OUTPUT);
}

/* No input reaches a state of all ones. */
static unsigned states_that_agree_with_the_twin(void) {
    perk_lane twin[WAYS][PERK_KECCAK_LANES];
    perk_sponge alone[WAYS], in_step[WAYS];
    const uint8_t *const bytes[] = {input, input, input, input}; /* input[0] is 0 */
    unsigned agreed = 0;
    for (size_t ones = 0; ones < WAYS; ones++) {
        for (size_t i = 0; i < WAYS; i++) {
            memset(twin[i], i == ones ? 0xFF : 0, sizeof twin[i]);
            perk_sponge_init(&alone[i], PERK_SHAKE256_RATE);
            memcpy(alone[i].lanes, twin[i], sizeof twin[i]);
            alone[i].position = PERK_SHAKE256_RATE - 1;
            in_step[i] = alone[i];
            perk_sponge_absorb(&alone[i], input, 1);
            perk_keccak_portable(twin[i]);
        }
        for (size_t first = 0; first < WAYS; first += PERK_WAYS)
            perk_sponge4_absorb(in_step + first, PERK_WAYS, bytes, 1);
        for (size_t i = 0; i < WAYS; i++)
            agreed += !memcmp(alone[i].lanes, twin[i], sizeof twin[i]) &&
                      !memcmp(in_step[i].lanes, twin[i], sizeof twin[i]);
    }
    return agreed;
}

int main(void) {
    for (size_t i = 0; i < sizeof input; i++) input[i] = (uint8_t)(i * i / 3 + 7 * i);
    for (size_t size = 0; size <= LONGEST; size++) {
        hash_four(PERK_SHAKE128_RATE, size);
        hash_four(PERK_SHAKE256_RATE, size);
    }
    printf("%u agreed\n", states_that_agree_with_the_twin());
    return 0;
}
