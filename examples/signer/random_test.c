/* For QEMU, which has no generator. Anybody can work out the keys that these bytes make. */
#include "board.h"
#include "random.h"

const int random_is_for_tests = 1;

void random_start(void) {
    board_print("no generator: these are TEST KEYS\n");
}

int random_bytes(void *user, uint8_t *out, size_t size) {
    static uint8_t counter;
    (void)user;
    for (size_t i = 0; i < size; i++) out[i] = counter++;
    return 0;
}
