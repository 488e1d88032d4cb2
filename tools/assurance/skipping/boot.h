/* For a firmware under skips.py: the caller's second look at the result. */
#ifndef BOOT_H
#define BOOT_H

static volatile int result;

static __attribute__((noinline)) void boot(void) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): BOOT_ADDRESS of core.h */
    if (result == 0) ((void (*)(void))0x0B007001)();
}

#endif
