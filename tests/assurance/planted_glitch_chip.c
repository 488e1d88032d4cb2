/* For test_glitch.py: a verifier that compares a job's two parts once, or with TWICE twice. */
#include <stddef.h>

#include "../../tools/assurance/skipping/boot.h"

typedef struct {
    size_t way;
    struct {
        const volatile char *at;
        size_t size;
    } parts[2];
} job;

void read_input(void) {}

const job *prepare(const job *given) {
    return given;
}

#define DIFFER(j) (*(j)->parts[0].at != *(j)->parts[1].at)

void attempt(const volatile job *j) {
    static volatile int equal;
    result = -1, equal = 0;
    if (!DIFFER(j)) equal = 1; /* planted check */
#ifdef TWICE
    if (DIFFER(j)) return;
#endif
    if (!equal) return;
    result = equal - 1;
    if (result == 0) boot();
}
