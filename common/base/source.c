#include "source.h"

#include "../options.h"
#include "bytes.h"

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

ptrdiff_t perk_read_span(void *span, size_t offset, uint8_t *out, size_t size) {
    const perk_span *bytes = span;
    size = perk_min(size, bytes->size - offset);
    if (size) memcpy(out, (const uint8_t *)bytes->at + offset, size);
    return (ptrdiff_t)size;
}

ptrdiff_t perk_source_read(perk_source *source, uint8_t *out, size_t size) {
    const ptrdiff_t got = source->reader.read(source->reader.user, source->position, out, size);
    if (!source->reader.read) return PERK_ERR_STATE;
    if (got < 0 || (size_t)got > size) return PERK_ERR_READ;
    source->position += (size_t)got;
    return got;
}

int perk_source_fetch(perk_source *source, size_t offset, uint8_t *out, size_t size) {
    if (!source->forward_only) source->position = offset;
    while (size) {
        const ptrdiff_t got = perk_source_read(source, out, size);
        if (got <= 0) return got ? (int)got : PERK_ERR_READ;
        out += got;
        size -= (size_t)got;
    }
    return PERK_OK;
}

int perk_source_expect_end(perk_source *source) {
    uint8_t extra;
    const ptrdiff_t got = perk_source_read(source, &extra, 1);
    return got > 0 ? PERK_ERR_FORMAT : (int)got;
}
