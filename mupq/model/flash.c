#include "flash.h"

enum { WAIT_STATES = 5, CODE_LINES = 64, DATA_LINES = 8 };
enum { LINES = (1 << 20) / FLASH_LINE_BYTES, NO_LINE = 0 };

/* The cached lines form a ring through entry NO_LINE, in order of their last use. */
struct cache {
    unsigned count;
    struct {
        uint32_t older, newer;
        bool held;
    } lines[1 + LINES];
};

static struct cache code, data;
static uint32_t running, prefetched;
static uint64_t prefetch_ends;

static uint32_t line_of(uint32_t address) {
    return 1 + address / FLASH_LINE_BYTES % LINES;
}

static void forget(struct cache *cache, uint32_t line) {
    uint32_t older = cache->lines[line].older, newer = cache->lines[line].newer;
    cache->lines[older].newer = newer;
    cache->lines[newer].older = older;
    cache->lines[line].held = false;
    cache->count--;
}

/* Makes `line` the newest, if need be in place of the least recently used. */
static void remember(struct cache *cache, uint32_t line, unsigned capacity) {
    if (cache->lines[line].held) forget(cache, line);
    if (cache->count == capacity) forget(cache, cache->lines[NO_LINE].newer);
    uint32_t newest = cache->lines[NO_LINE].older;
    cache->lines[newest].newer = cache->lines[NO_LINE].older = line;
    cache->lines[line].older = newest;
    cache->lines[line].newer = NO_LINE;
    cache->lines[line].held = true;
    cache->count++;
}

unsigned flash_fetch(uint32_t address, uint64_t now) {
    uint32_t line = line_of(address);
    if (line == running) return 0;
    bool held = code.lines[line].held;
    unsigned wait = held ? 0 : WAIT_STATES;
    if (!held && line == prefetched)
        wait = prefetch_ends > now ? (unsigned)(prefetch_ends - now) : 0;
    /* A line that the prefetch brought in time is no miss, and only misses enter the cache. */
    if (held || wait) remember(&code, line, CODE_LINES);
    running = line;
    prefetched = line + 1;
    prefetch_ends = now + wait + 1 + WAIT_STATES;
    return wait;
}

unsigned flash_load(uint32_t address) {
    uint32_t line = line_of(address);
    unsigned wait = data.lines[line].held ? 0 : WAIT_STATES;
    remember(&data, line, DATA_LINES);
    prefetch_ends += wait; /* data goes first */
    return wait;
}
