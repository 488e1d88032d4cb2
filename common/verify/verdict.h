/* How a verdict survives one skipped instruction. SECURITY.md says what that promises.
 *
 * A check has two halves that share no instruction. One refuses in the usual way. The other looks
 * again, and leaves its answer in a tally. Every public function that verifies leaves through
 * perk_verdict(), which gives PERK_OK only if the usual way did and the tally is full. One skip can
 * defeat either half, but not both.
 *
 * A full tally has two marks: the key is trusted, and the signature's equation holds. So a check
 * that is never reached refuses too. Any further check spoils the tally if it fails.
 */
#ifndef PERK_VERDICT_H
#define PERK_VERDICT_H

#include "../base/compiler.h"
#include "../perk_base.h"

typedef volatile uint32_t perk_tally; /* starts at 0 */

#define PERK_MARK 0x35353535u /* unlikely to be in a register by chance */

/* Stands between two halves, so that the second loads for itself what the first has loaded. */
#if defined(__GNUC__)
#define PERK_LOOK_AGAIN() __asm__ volatile("" ::: "memory")
#else
#define PERK_LOOK_AGAIN()
#endif

static PERK_INLINE void perk_mark_if(perk_tally *tally, int holds) {
    if (holds) *tally += PERK_MARK;
}

static PERK_INLINE void perk_spoil_unless(perk_tally *tally, int holds) {
    if (!holds) *tally = 1;
}

/* Whether two strings are the same. It takes less flash than memcmp(). */
int perk_equal(const void *a, const void *b, size_t size);

/* Both halves for two digests of at least 16 bytes: marks the tally and returns PERK_OK if they are
 * the same, and else returns PERK_ERR_SIGNATURE. */
int perk_check_digest(const void *found, const void *expected, size_t size, perk_tally *tally);

/* Goes before the step that writes `found`. If that is skipped, the place may hold what the last
 * verification left there, or bytes that a forger can predict. */
static PERK_INLINE void perk_make_unequal(void *found, const void *expected, size_t size) {
    ((uint8_t *)found)[size - 1] = (uint8_t) ~((const uint8_t *)expected)[size - 1];
}

/* Goes at the exit, for a reader on the stack. Otherwise one skipped store in the next call would
 * verify this call's message again. */
static PERK_INLINE void perk_forget(perk_reader *reader) {
    ((volatile perk_reader *)reader)->user = NULL;
}

/* The one exit: `result`, but PERK_ERR_FAULT in place of a PERK_OK that the tally does not back. */
int perk_verdict(int result, const perk_tally *tally);

#endif
