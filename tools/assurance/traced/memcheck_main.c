/* Calls subject() once under Valgrind, with all of standard input undefined. Prints its result. */
#include <stdio.h>
#include <valgrind/memcheck.h>

#include "subject.h"

int main(int argc, char **argv) {
    static subject_memory memory;
    if (argc < 1 || !fread(memory.input, 1, sizeof memory.input, stdin)) return 2;
    (void)VALGRIND_MAKE_MEM_UNDEFINED(memory.input, sizeof memory.input);
    const int result = subject(&memory, argv + 1);
    (void)VALGRIND_CHECK_MEM_IS_DEFINED(memory.output, sizeof memory.output);
    (void)VALGRIND_CHECK_MEM_IS_DEFINED(memory.workspace, sizeof memory.workspace);
    printf("%d\n", result);
    return 0;
}
