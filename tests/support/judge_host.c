#include <stdio.h>
#include <stdlib.h>

#include "judge.h"

static void *blocks[32];
static size_t count;

int judge_receive(void *out, size_t size) {
    static FILE *cases;
    if (!cases && !(cases = fopen("cases", "rb"))) abort();
    return fread(out, 1, size, cases) == size;
}

/* At an odd address, which is the least that a caller may give. */
uint8_t *judge_take(size_t size) {
    if (count == sizeof blocks / sizeof *blocks || !(blocks[count] = malloc(size + 1))) abort();
    return (uint8_t *)blocks[count++] + 1;
}

void judge_release(void) {
    while (count) free(blocks[--count]);
}
