/* Compares the chain's kernel with its twin, and prints how many cases agree. */
#include "../../../crypto_sign/slh-dsa/sha2_chain.h"
#include "board.h"

/* Kinds 0 and 1 are all zeros and all ones. */
static void fill(uint32_t words[8], unsigned kind) {
    static uint32_t x = 1;
    for (size_t i = 0; i < 8; i++) {
        x ^= x << 13, x ^= x >> 17, x ^= x << 5;
        words[i] = kind < 2 ? 0u - kind : x;
    }
}

static int agree(size_t n, unsigned steps, unsigned kind) {
    uint32_t state[8], words[8], ours[8], twins[8];
    uint8_t *address = (uint8_t *)words;
    fill(state, kind);
    fill(words, kind);
    fill(ours, kind);
    memcpy(twins, ours, sizeof ours);
    /* Layer and type are one byte each, and the steps do not carry. */
    memset(address + PERK_SLH_LAYER, 0, 3);
    memset(address + PERK_SLH_TYPE, 0, 3);
    if (address[PERK_SLH_ADDRESS_BYTES - 1] > 256 - steps)
        address[PERK_SLH_ADDRESS_BYTES - 1] = (uint8_t)(256 - steps);
    perk_slh_chain_thumb2((uint8_t *)ours, n, steps, state, address, perk_sha256_k);
    perk_slh_chain_portable((uint8_t *)twins, n, steps, state, address);
    return memcmp(ours, twins, n) == 0;
}

int main(void) {
    uint32_t agreed = 0;
    for (size_t n = 16; n <= PERK_SLH_MAX_N; n += 8)
        for (unsigned steps = 1; steps <= 15; steps++)
            for (unsigned kind = 0; kind < 6; kind++) agreed += agree(n, steps, kind) ? 1 : 0;
    board_print_number(agreed);
    board_print(" agreed\n");
    return 0;
}
