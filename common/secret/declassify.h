/* Marks the places where a value that derives from secrets becomes public, for `make check-ct`.
 * Each use stands under a comment that starts with "Public:" and gives the reason.
 *
 * On Thumb a mark is a local label that names the registers. Assemblers drop such labels unless
 * told to keep them, so the instructions that are checked are those that ship.
 */
#ifndef PERK_DECLASSIFY_H
#define PERK_DECLASSIFY_H

#include <stddef.h>
#include <stdint.h>

#if defined(PERK_MARK_VALUE)
/* A checker has brought its own marks. */
#elif defined(PERK_VALGRIND)
#include <valgrind/memcheck.h>
#define PERK_MARK_VALUE(value) (void)VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))
#define PERK_MARK_BYTES(bytes, size) (void)VALGRIND_MAKE_MEM_DEFINED(bytes, size)
#elif defined(__GNUC__) && defined(__thumb__)
#define PERK_MARK_VALUE(value) __asm__(".Lperk_public_%=_%0:" : "+r"(value))
/* Without an instruction of its own, this label could share its address with a path that skips
 * it, on which the two registers mean something else. */
#define PERK_MARK_BYTES(bytes, size)                                                               \
    __asm__ volatile(".Lperk_public_%=_%0_%1: nop" : : "r"(bytes), "r"(size) : "memory")
#else
#define PERK_MARK_VALUE(value) (void)(value)
#define PERK_MARK_BYTES(bytes, size) ((void)(bytes), (void)(size))
#endif

/* Only the result is public: the argument's variable stays secret. */
static inline uint32_t perk_declassify(uint32_t value) {
    PERK_MARK_VALUE(value);
    return value;
}

static inline void perk_declassify_bytes(const void *bytes, size_t size) {
    PERK_MARK_BYTES(bytes, size);
}

#endif
