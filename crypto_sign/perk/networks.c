#include "networks.h"

#include "scheme.h"
#include "sort.h"

/* Only the networks of the sets in this build get linked. */
#define USES(size) (PERK_THUMB2 && PERK_SORTS_##size && room == (size))

void perk_sort(uint32_t *records, size_t count) {
    count = perk_known(count);
    const size_t room = PERK_SORT_ROOM(count);
    volatile uint32_t *spare = records + count; /* or the compiler calls memset */
    while (spare != records + room) *spare++ = UINT32_MAX;
    if (USES(80))
        perk_sort_thumb2_80(records);
    else if (USES(84))
        perk_sort_thumb2_84(records);
    else if (USES(112))
        perk_sort_thumb2_112(records);
    else if (USES(116))
        perk_sort_thumb2_116(records);
    else if (USES(152))
        perk_sort_thumb2_152(records);
    else if (PERK_HAS_AVX2)
        perk_sort_avx2(records, room);
    else if (PERK_NEON)
        perk_sort_neon(records, room);
    else if (!PERK_THUMB2)
        perk_sort_portable(records, count);
}
