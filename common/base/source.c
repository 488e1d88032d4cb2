#include "source.h"

#include <string.h>

static ptrdiff_t read_memory(void *user, size_t offset, uint8_t *out, size_t size) {
    memcpy(out, (const uint8_t *)user + offset, size);
    return (ptrdiff_t)size;
}

perk_reader perk_memory_reader(const uint8_t *bytes) {
    union {
        const void *constant;
        void *user;
    } pointer = {bytes};
    return (perk_reader){read_memory, pointer.user};
}

int perk_source_fetch(perk_source *source, size_t offset, uint8_t *out, size_t size) {
    if (!source->forward_only) source->position = offset;
    while (size) {
        ptrdiff_t got = source->reader.read(source->reader.user, source->position, out, size);
        if (got <= 0 || (size_t)got > size) return PERK_ERR_READ;
        source->position += (size_t)got;
        out += got;
        size -= (size_t)got;
    }
    return PERK_OK;
}

int perk_source_expect_end(const perk_source *source) {
    uint8_t extra;
    ptrdiff_t got = source->reader.read(source->reader.user, source->position, &extra, 1);
    if (got < 0) return PERK_ERR_READ;
    return got ? PERK_ERR_FORMAT : PERK_OK;
}
