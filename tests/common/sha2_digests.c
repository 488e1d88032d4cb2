/* Prints SHA-256 and SHA-512 digests for test_sha2.py, then compares the build's kernels with their
 * twins. */
#include "board.h"
#include "sha2/sha2.h"

enum { LONGEST = 400, TWIN_CASES = 200 };

static void print_hex(const uint8_t *bytes, size_t size) {
    char text[2 * PERK_SHA512_BYTES + 2] = {0};
    for (size_t i = 0; i < 2 * size; i++)
        text[i] = "0123456789abcdef"[bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
    text[2 * size] = '\n';
    board_print(text);
}

/* Each size comes in pieces of another length, and from another alignment. */
static void print_digests(size_t size) {
    static const size_t pieces[] = {1, 7, 63, 64, 129, LONGEST, LONGEST};
    static uint32_t memory[LONGEST / 4 + 1];
    uint8_t *data = (uint8_t *)memory + size / 7 % 4, digest[PERK_SHA512_BYTES];
    perk_sha256 narrow;
    perk_sha512 wide;
    for (size_t i = 0; i < size; i++) data[i] = (uint8_t)(i * i + 7 * i + 3);
    perk_sha256_init(&narrow);
    perk_sha512_init(&wide);
    perk_sha256_absorb(&narrow, NULL, 0);
    for (size_t at = 0, piece = pieces[size % 7]; at < size; at += piece) {
        perk_sha256_absorb(&narrow, data + at, perk_min(piece, size - at));
        perk_sha512_absorb(&wide, data + at, perk_min(piece, size - at));
    }
    perk_sha256_finish(&narrow, digest, PERK_SHA256_BYTES);
    print_hex(digest, PERK_SHA256_BYTES);
    perk_sha512_finish(&wide, digest, PERK_SHA512_BYTES);
    print_hex(digest, PERK_SHA512_BYTES);
}

/* The end of the padding, as if more than 4 GB had gone before. */
static void print_a_large_size(void) {
    perk_sha256 hash;
    perk_sha256_init(&hash);
    hash.size = 0x0123456789ABCD00u;
    perk_sha256_finish(&hash, NULL, 0);
    print_hex(hash.block + sizeof hash.block - 8, 8);
}

/* All zeros, all ones, a mixture of words that carry far, and then any words. */
static void fill(uint32_t *words, size_t count, unsigned number) {
    static const uint32_t extremes[] = {0, 0xFFFFFFFFu, 0x80000000u, 1};
    static uint32_t x = 1;
    while (count--) {
        x ^= x << 13, x ^= x >> 17, x ^= x << 5;
        *words++ = number < 2 ? extremes[number] : number < TWIN_CASES / 2 ? extremes[x % 4] : x;
    }
}

static void compare_twins(void) {
    uint32_t agreed = 0;
    for (unsigned number = 0; number < TWIN_CASES; number++) {
        uint32_t state[16], words[32], ours[16], twins[16];
        const uint8_t *block = (const uint8_t *)words;
        fill(state, 16, number);
        fill(words, 32, number);
        perk_sha256_compress(ours, state, block);
        perk_sha256_portable(twins, state, block);
        agreed += memcmp(ours, twins, PERK_SHA256_BYTES) == 0;
        memcpy(ours, state, sizeof state);
        perk_sha512_compress(ours, block);
        perk_sha512_portable(state, block);
        agreed += memcmp(ours, state, sizeof state) == 0;
    }
    board_print_number(agreed);
    board_print(" agreed\n");
}

int main(void) {
    for (size_t size = 0; size <= LONGEST; size++) print_digests(size);
    print_a_large_size();
    compare_twins();
    return 0;
}
