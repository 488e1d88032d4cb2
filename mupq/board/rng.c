/* The hardware generator, with the health tests that ST's manuals ask for. */
#include "board.h"

enum { RESTARTS = 3, POLLS = 10000 }; /* a word takes at most 140 cycles at 168 MHz */

static bool running;
static uint32_t previous;

static bool await_word(uint32_t *word) {
    enum rng_result result = RNG_BUSY;
    for (unsigned polls = 0; polls < POLLS && result == RNG_BUSY; polls++)
        result = port_rng_poll(word);
    return result == RNG_WORD;
}

bool board_rng_word(uint32_t *word) {
    for (unsigned attempt = 0; attempt <= RESTARTS; attempt++) {
        if (!running) {
            port_rng_restart();
            running = await_word(&previous); /* the first word serves only for comparison */
        }
        uint32_t next = 0;
        running = running && await_word(&next) && next != previous;
        if (running) {
            *word = previous = next;
            return true;
        }
    }
    return false;
}
