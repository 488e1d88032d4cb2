/* Fills every vector register that this x86-64 has, wipes, and prints how many of their bytes were
 * set before and after. */
#include <stdio.h>
#include <string.h>

#include "secret/secret.h"

/* XSAVE's layout: the low 16 bytes of 16 registers, a header, and then all their other parts. */
enum { XMM_AT = 160, XMM_END = 416, HEADER_AT = 512, REST_AT = 576, AREA_BYTES = 4096 };
enum { SSE = 0x02, AVX = 0x04, AVX512 = 0xC0 };

typedef struct {
    uint8_t bytes[AREA_BYTES];
} __attribute__((aligned(64))) area;

static area given, before, after;

static unsigned bytes_set(const area *saved) {
    unsigned count = 0;
    for (size_t i = XMM_AT; i < AREA_BYTES; i = i + 1 == XMM_END ? REST_AT : i + 1)
        count += saved->bytes[i] != 0;
    return count;
}

int main(void) {
#if defined(__x86_64__)
    const uint8_t parts = SSE | AVX | (__builtin_cpu_supports("avx512f") ? AVX512 : 0);
    __asm__ volatile("xsave %0" : "+m"(given) : "a"((uint32_t)parts), "d"(0));
    memset(given.bytes + XMM_AT, 0xFF, XMM_END - XMM_AT);
    memset(given.bytes + REST_AT, 0xFF, AREA_BYTES - REST_AT);
    given.bytes[HEADER_AT] = parts;
    __asm__ volatile("xrstor %1\n xsave %0"
                     : "+m"(before)
                     : "m"(given), "a"((uint32_t)parts), "d"(0));
    perk_wipe_stack();
    __asm__ volatile("xsave %0" : "+m"(after) : "a"((uint32_t)parts), "d"(0));
#endif
    printf("%u %u\n", bytes_set(&before), bytes_set(&after));
    return 0;
}
