/* Stands around KERNEL, and branches on what that leaves at its first argument. With WAYS, that is
 * an array of pointers. */
#include <stdlib.h>

#ifndef KERNEL
#define KERNEL perk_sort_avx2
#define WAYS 0
#endif
#define PASTE(prefix, name) prefix##name
#define NAMED(prefix, name) PASTE(prefix, name)

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap */
void NAMED(__real_, KERNEL)(void *first, void *second);

void NAMED(__wrap_, KERNEL)(void *first, void *second) {
    NAMED(__real_, KERNEL)(first, second);
    const unsigned char *result = WAYS ? *(void **)first : first;
    if (result[2] & 2) (void)getenv("odd");
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
