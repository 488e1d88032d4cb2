/* hal_get_time() in one of three units. The harness chooses it, and labels the figures. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sched.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "hal.h"
#include "linux.h"

static uint64_t (*reading)(void);
static uint64_t cost_of_a_reading, cost_so_far;
static int source;

/* At this hint, QEMU's plugin appends its count to the file. */
static uint64_t instructions(void) {
    uint64_t count = 0;
#ifdef __aarch64__
    __asm__ volatile("hint #127" ::: "memory");
#endif
    if (read(source, &count, sizeof count) != sizeof count) hal_fail("QEMU's plugin is silent");
    return count;
}

static uint64_t cycles(void) {
    struct {
        uint64_t count, time_enabled, time_running;
    } event;
    if (read(source, &event, sizeof event) != sizeof event ||
        event.time_running != event.time_enabled)
        hal_fail("the cycle counter was taken away for a time; end any profiler that runs");
    return event.count;
}

static uint64_t nanoseconds(void) {
    struct timespec now;
    linux_check(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0, "clock_gettime");
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* Big and little cores differ in speed and have counters of their own. Returns the core. */
static int stay_on_first_core(void) {
    cpu_set_t cores;
    size_t first = 0;
    linux_check(sched_getaffinity(0, sizeof cores, &cores) == 0, "sched_getaffinity");
    while (!CPU_ISSET(first, &cores)) first++;
    CPU_ZERO(&cores);
    CPU_SET(first, &cores);
    linux_check(sched_setaffinity(0, sizeof cores, &cores) == 0, "sched_setaffinity");
    return (int)first;
}

/* This process's cycles in user mode, which Linux lets anyone count by default. */
static int open_cycles(int core) {
    struct perf_event_attr event = {
        .type = PERF_TYPE_HARDWARE,
        .size = sizeof event,
        .config = PERF_COUNT_HW_CPU_CYCLES,
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .pinned = 1,
        .exclude_kernel = 1,
        .exclude_hv = 1,
    };
    return (int)syscall(SYS_perf_event_open, &event, 0, core, -1, 0UL);
}

void linux_start_counter(const char *unit) {
    if (strcmp(unit, "instructions") == 0) {
        source = open("marks", O_RDONLY);
        linux_check(source >= 0, "QEMU's plugin is not loaded");
        reading = instructions;
        uint64_t first = hal_get_time();
        cost_of_a_reading = hal_get_time() - first;
    } else if (strcmp(unit, "cycles") == 0) {
        source = open_cycles(stay_on_first_core());
        linux_check(source >= 0, "perf_event_open");
        reading = cycles;
        uint64_t first = hal_get_time();
        if (hal_get_time() == first) hal_fail("the cycle counter stands still");
    } else {
        (void)stay_on_first_core();
        reading = nanoseconds;
    }
}

__attribute__((noinline)) uint64_t hal_get_time(void) {
    cost_so_far += cost_of_a_reading;
    return reading ? reading() - cost_so_far : 0;
}
