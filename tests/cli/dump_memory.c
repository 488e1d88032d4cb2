/* Preloaded into the command. After its exit handlers, this copies all that it could write to the
 * file "memory". It uses no stdio, whose buffers would overwrite freed blocks. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((destructor)) static void dump_memory(void) {
    static char maps[1 << 16];
    const int in = open("/proc/self/maps", O_RDONLY), out = creat("memory", 0600);
    size_t size = 0;
    for (ssize_t got; (got = read(in, maps + size, sizeof maps - 1 - size)) > 0;)
        size += (size_t)got;

    for (char *line = strtok(maps, "\n"); line; line = strtok(NULL, "\n")) {
        const uintptr_t start = strtoul(line, &line, 16), end = strtoul(line + 1, &line, 16);
        if (strncmp(line, " rw", 3) != 0) continue;
        const void *bytes = (const void *)start; /* NOLINT(performance-no-int-to-ptr) */
        if (write(out, bytes, end - start) != (ssize_t)(end - start)) abort();
    }
}

#ifdef SABOTAGE
/* Leaves libcrypto with its own heap. */
int CRYPTO_set_mem_functions(void);
int CRYPTO_set_mem_functions(void) {
    return 0;
}
#endif
