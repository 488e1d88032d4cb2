/* Prints SHAKE outputs of four inputs of many lengths, absorbed in pieces both alone and in step.
 * test_sponges.py holds them against hashlib. */
#include <stdio.h>

#include "keccak/keccak.h"
#include "keccak/sponge4.h"

enum { LONGEST = 700, OUTPUT = 180, APART = 37 };

static uint8_t input[LONGEST + PERK_SPONGE4_WAYS * APART];

static void print_output(perk_sponge *sponge, size_t first_piece) {
    uint8_t out[OUTPUT];
    char line[2 * OUTPUT + 1] = {0};
    perk_sponge_shake(sponge);
    perk_sponge_squeeze(sponge, out, first_piece);
    perk_sponge_squeeze(sponge, out + first_piece, OUTPUT - first_piece);
    for (size_t i = 0; i < sizeof line - 1; i++)
        line[i] = "0123456789abcdef"[out[i / 2] >> (i % 2 ? 0 : 4) & 15];
    puts(line);
}

/* Input i starts at i * APART. The first piece goes in alone, and the second may be empty. */
static void hash_four(unsigned rate, size_t size) {
    const size_t cuts[] = {size % 19, size % 19 + (size - size % 19) * (size % 5) / 4, size};
    perk_sponge sponges[PERK_SPONGE4_WAYS];
    for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) {
        perk_sponge_init(&sponges[i], rate);
        perk_sponge_absorb(&sponges[i], input + i * APART, cuts[0]);
    }
    for (size_t piece = 0; piece < 2; piece++) {
        const uint8_t *bytes[PERK_SPONGE4_WAYS];
        for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) bytes[i] = input + i * APART + cuts[piece];
        perk_sponge4_absorb(sponges, bytes, cuts[piece + 1] - cuts[piece]);
    }
    for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) print_output(&sponges[i], size % OUTPUT);

    perk_sponge_init(sponges, rate);
    perk_sponge_absorb(sponges, input, cuts[1]);
    perk_sponge_absorb(sponges, input + cuts[1], size - cuts[1]);
    print_output(sponges, size % OUTPUT);
}

/* No input reaches a state of all ones. */
static unsigned states_that_agree_with_the_twin(void) {
    perk_lane twin[PERK_SPONGE4_WAYS][PERK_KECCAK_LANES];
    perk_sponge alone[PERK_SPONGE4_WAYS], in_step[PERK_SPONGE4_WAYS];
    const uint8_t *const bytes[] = {input, input, input, input}; /* input[0] is 0 */
    unsigned agreed = 0;
    for (size_t ones = 0; ones < PERK_SPONGE4_WAYS; ones++) {
        for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++) {
            memset(twin[i], i == ones ? 0xFF : 0, sizeof twin[i]);
            perk_sponge_init(&alone[i], PERK_SHAKE256_RATE);
            memcpy(alone[i].lanes, twin[i], sizeof twin[i]);
            alone[i].position = PERK_SHAKE256_RATE - 1;
            in_step[i] = alone[i];
            perk_sponge_absorb(&alone[i], input, 1);
            perk_keccak_portable(twin[i]);
        }
        perk_sponge4_absorb(in_step, bytes, 1);
        for (size_t i = 0; i < PERK_SPONGE4_WAYS; i++)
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
