/* Falcon's encodings of h and s2. Both put the highest bit first. */
#include "../../common/ntt12289/ntt12289.h"
#include "../../common/sha2/big_endian.h"
#include "falcon.h"

#if PERK_WITH_FALCON

/* Four coefficients of 14 bits to every seven bytes. */
int perk_falcon_unpack_key(int16_t *h, const uint8_t *bytes, size_t n) {
    const int16_t *end = h + n;
    do {
        const uint32_t first = perk_load32_big(bytes), second = perk_load32_big(bytes + 3);
        const uint32_t a = first >> 18, b = first >> 4 & 0x3FFF;
        const uint32_t c = second >> 14 & 0x3FFF, d = second & 0x3FFF;
        if (a >= PERK_NTT12289_Q || b >= PERK_NTT12289_Q) return 0;
        if (c >= PERK_NTT12289_Q || d >= PERK_NTT12289_Q) return 0;
        h[0] = (int16_t)a, h[1] = (int16_t)b, h[2] = (int16_t)c, h[3] = (int16_t)d;
        bytes += 7;
    } while ((h += 4) != end);
    return 1;
}

/* A coefficient's code is a sign, the low 7 bits of its magnitude, a 0 for each further 128, and a
 * 1. The reference decoder takes no magnitude above 2047, and that keeps the sum within 32 bits. */
enum { LARGEST = 2047, LONGEST_CODE = PERK_FALCON_SHORTEST_CODE + LARGEST / 128 };
enum { MINUS_ZERO = 0x80 };
#define MALFORMED UINT32_MAX

typedef struct {
    int16_t *next, *end; /* of s2 */
    uint32_t squares;
} progress;

/* Decodes from bit `at` of the bytes, and returns the bit at which it stops: after the last
 * coefficient, or before a code whose 1 is not in sight. Minus zero gives MALFORMED. Four zero
 * bytes must follow the input. */
static PERK_NOINLINE size_t decode(progress *s2, const uint8_t *bytes, size_t at) {
    int16_t *next = s2->next;
    const int16_t *end = s2->end;
    uint32_t squares = s2->squares;
    do {
        const uint32_t code = perk_load32_big(bytes + at / 8) << at % 8;
        int32_t value = (int32_t)(code >> 24 & 127);
        uint32_t rest = code << 8;
        if (rest >> 31) {
            if (code >> 24 == MINUS_ZERO) return MALFORMED;
        } else {
            if (rest >> 16 == 0) break;
            do value += 128, at++;
            while (!((rest <<= 1) >> 31));
        }
        at += PERK_FALCON_SHORTEST_CODE;
        squares += (uint32_t)(value * value);
        *next++ = (int16_t)(code >> 31 ? -value : value);
    } while (next != end);
    s2->next = next;
    s2->squares = squares;
    return at;
}

/* The signature may be the end of a stream, so each fetch takes only as many bytes as the remaining
 * coefficients are sure to need. Those are fewer than the coefficients will fill. So the bytes lie
 * in s2 itself, up against `end`, where the decoder's output never catches up with them. */
uint32_t perk_falcon_read_s2(perk_sig_input *in, int16_t *s2, size_t n) {
    const perk_sig *scheme = in->request->scheme;
    progress done = {s2, s2 + n, 0};
    uint8_t *scratch = (uint8_t *)done.end, *end = scratch + 4;
    size_t left = scheme->signature_bytes - PERK_FALCON_HEAD_BYTES;
    size_t spare = 0; /* bits before `end` that are not yet decoded */
    memset(scratch, 0, 8);
    do {
        if (spare >= LONGEST_CODE) return MALFORMED;
        /* A code that was cut off lacks at least its 1. Its bits move to before the new bytes. */
        const size_t owed = PERK_FALCON_SHORTEST_CODE * (size_t)(done.end - done.next) -
                            perk_min(spare, PERK_FALCON_SHORTEST_CODE - 1);
        const size_t size = (owed + 7) / 8;
        uint8_t *start = end - size - 4;
        perk_store_native(start, perk_load_native(end - 4));
        if (perk_sig_read_signature(in, start + 4, size) != PERK_OK) return MALFORMED;
        left -= size;
        const size_t at = decode(&done, start, 32 - spare);
        if (at == MALFORMED) return MALFORMED;
        spare = 8 * (4 + size) - at;
    } while (done.next != done.end);

    /* Zeros fill the last byte, and in a padded scheme the fixed size. */
    unsigned padding = end[-1] & ((1u << spare) - 1);
    if (!scheme->signature_slack)
        for (size_t size; (size = perk_min(left, PERK_FALCON_HEAD_BYTES)) != 0; left -= size) {
            perk_sig_read_signature(in, scratch, size);
            for (size_t i = 0; i < size; i++) padding |= scratch[i];
        }
    return padding ? MALFORMED : done.squares;
}

#endif
