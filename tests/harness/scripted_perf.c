/* Stands in for the kernel's perf_event_open(), as perf_event_open(2) describes it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <errno.h>
#include <linux/perf_event.h>
#include <sched.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef REFUSAL
#define REFUSAL 0 /* an errno */
#endif
#ifndef STEP
#define STEP 1000 /* cycles from one reading to the next */
#endif
#ifndef SOUND_READINGS
#define SOUND_READINGS 100 /* before another user gets the counter for a while */
#endif

static void require(int holds) {
    if (!holds) abort();
}

long syscall(long number, ...) { /* NOLINT(readability-inconsistent-declaration-parameter-name) */
    va_list arguments;
    va_start(arguments, number);
    const struct perf_event_attr *event = va_arg(arguments, const struct perf_event_attr *);
    int process = va_arg(arguments, int), core = va_arg(arguments, int);
    va_end(arguments);

    cpu_set_t cores;
    require(number == SYS_perf_event_open && event->size == sizeof *event && !event->disabled);
    require(event->type == PERF_TYPE_HARDWARE && event->config == PERF_COUNT_HW_CPU_CYCLES);
    require(event->read_format ==
            (PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING));
    require(process == 0 && event->exclude_kernel && !event->exclude_user); /* needs no privilege */
    require(sched_getaffinity(0, sizeof cores, &cores) == 0);
    require(CPU_COUNT(&cores) == 1 && CPU_ISSET((size_t)core, &cores));
    errno = REFUSAL;
    if (REFUSAL) return -1;

    int ends[2];
    require(pipe(ends) == 0);
    for (uint64_t i = 0; i < 100; i++) {
        const uint64_t reading[3] = {i * STEP, i, i - (i >= SOUND_READINGS)};
        require(write(ends[1], reading, sizeof reading) == sizeof reading);
    }
    return ends[0];
}
