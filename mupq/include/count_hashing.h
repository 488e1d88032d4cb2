/* Included before the library's sources, this counts the cycles spent in Keccak's permutation and
 * SHA-2's compression, if PROFILE_HASHING is defined: pqm4's name for the build that reports the
 * share of hashing. */
#if !defined(COUNT_AS_HASHING) && !defined(__ASSEMBLER__)
#ifdef PROFILE_HASHING
#include <stdint.h>

extern unsigned long long hash_cycles;
uint64_t hal_get_time(void);
#define COUNT_AS_HASHING(call)                                                                     \
    (hash_cycles -= hal_get_time(), (call), hash_cycles += hal_get_time())
#ifndef PERK_AROUND_KECCAK
#define PERK_AROUND_KECCAK COUNT_AS_HASHING
#endif
#define PERK_AROUND_SHA2 COUNT_AS_HASHING
#else
#define COUNT_AS_HASHING(call) (call)
#endif
#endif
