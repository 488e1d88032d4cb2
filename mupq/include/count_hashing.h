/* Included before common/sponge.c, this counts the cycles spent in Keccak, if PROFILE_HASHING is
 * defined: pqm4's name for the build that reports the share of hashing. */
#if defined(PROFILE_HASHING) && !defined(PERK_AROUND_KECCAK) && !defined(__ASSEMBLER__)
#include <stdint.h>

extern unsigned long long hash_cycles;
uint64_t hal_get_time(void);
#define PERK_AROUND_KECCAK(call)                                                                   \
    (hash_cycles -= hal_get_time(), (call), hash_cycles += hal_get_time())
#endif
