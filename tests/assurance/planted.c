/* Faults for the checkers to find, beside sound code that they must let pass. A comment at the end
 * of a line names the fault that must be reported there. */
#include "secret/secret.h"

#define PLANTED(name) uint32_t name(const uint32_t *secret, volatile uint32_t *ram)

static const uint8_t flash_table[8] = {3, 1, 4, 1, 5, 9, 2, 6};

PLANTED(secret_branch) {
    for (uint32_t i = 0; i < (secret[0] & 7); i++) ram[0] = i; /* secret_branch */
    return 0;
}

PLANTED(secret_guard) {
    if (secret[0] & 1) ram[0] = 1; /* secret_guard */
    return 0;
}

PLANTED(secret_load) {
    (void)ram[secret[0] & 7]; /* secret_load */
    return 0;
}

PLANTED(secret_store) {
    ram[secret[0] & 7] = 1; /* secret_store */
    return 0;
}

PLANTED(secret_flash_index) {
    ram[0] = flash_table[secret[0] & 7]; /* secret_flash_index */
    return 0;
}

PLANTED(secret_division) {
    ram[0] = secret[0] / (ram[1] | 1); /* secret_division */
    return 0;
}

PLANTED(secret_product) {
    ram[0] = (uint32_t)((uint64_t)secret[0] * ram[1] >> 32); /* secret_product */
    return 0;
}

/* The secret reaches the address through the flags, a shift and one byte of memory. */
PLANTED(secret_detour) {
    volatile uint8_t byte = (uint8_t)(((uint64_t)secret[0] + secret[1]) >> 32);
    ram[4 >> byte] = 1; /* secret_detour */
    return 0;
}

/* Declassifying one value says nothing of the next. */
PLANTED(secret_after_mark) {
    uint32_t word = secret[0];
    ram[perk_declassify(word & 1)] = 1;
    ram[word >> 30] = 1; /* secret_after_mark */
    return 0;
}

PLANTED(sound_mask) {
    uint32_t mask = perk_opaque(0 - (secret[0] & 1));
    ram[0] = (ram[1] & mask) | (secret[1] * 1021 & ~mask);
    return 0;
}

PLANTED(sound_public_bits) {
    ram[0] = secret[0] << 16 | 5;
    ram[ram[0] & 7] = 1;
    return 0;
}

PLANTED(sound_marks) {
    uint32_t copy[2] = {secret[0], secret[1]};
    for (uint32_t i = perk_declassify(secret[0] & 7); i > 0; i--) ram[0] = i;
    perk_declassify_bytes(copy, sizeof copy);
    ram[copy[1] & 7] = 1;
    return 0;
}

static PERK_NOINLINE void spill(const uint32_t *secret) {
    volatile uint32_t copy[40];
    for (size_t i = 0; i < 40; i++) copy[i] = secret[i & 1];
    (void)copy[0];
}

PLANTED(unwiped_stack) {
    spill(secret);
    return ram[0];
}

PLANTED(unwiped_buffer) {
    ram[3] = secret[0] & 0x100;
    return 0;
}

/* The deep path is behind a switch and a pointer, and never runs. */
static PERK_NOINLINE uint32_t deep(uint32_t index) {
    volatile uint8_t frame[3000];
    frame[index] = 1;
    return frame[0];
}

PLANTED(hidden_depth) {
    uint32_t (*volatile pointer)(uint32_t) = deep;
    switch (ram[0]) {
    case 0:
        return ram[1] + 3;
    case 1:
        return ram[2] * 5;
    case 2:
        return ram[3] ^ ram[1];
    case 3:
        return pointer(ram[1]) + 1;
    case 4:
        return ram[5] - ram[1];
    case 5:
        return ram[6] << 2;
    default:
        return secret != NULL;
    }
}
