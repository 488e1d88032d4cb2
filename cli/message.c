#include "message.h"

#include "base/bytes.h"
#include "firmware_file.h"
#include "image/image.h"
#include "process.h"

static ptrdiff_t read_message(void *user, size_t offset, uint8_t *out, size_t size) {
    message_file *m = user;
    if (offset != (size_t)m->size) { /* a further pass, after one that read to the end */
        input_go_back(&m->in, m->size);
        m->size = m->ahead = 0;
    }
    if (m->size < m->ahead) {
        size = perk_min(size, m->ahead - offset);
        memcpy(out, m->start.bytes + offset, size);
    } else {
        size = input_read(&m->in, out, size);
    }
    if (m->copy) output_write(m->copy, out, size);
    m->size += size;
    return (ptrdiff_t)size;
}

message_file *message_after(const input *in, const raw_file *start) {
    message_file *m = allocate(sizeof *m);
    *m = (message_file){
        .in = *in, .start = *start, .ahead = start->size, .reader = {read_message, m}};
    return m;
}

message_file *message_start(const input *in) {
    const raw_file start = firmware_load_start(in);
    refuse_image_purpose(&start);
    return message_after(in, &start);
}

int message_skip(message_file *m, uint64_t size) {
    for (uint8_t *piece = allocate(PIECE_BYTES); m->size < size;) {
        const size_t next = size - m->size < PIECE_BYTES ? (size_t)(size - m->size) : PIECE_BYTES;
        if (!read_message(m, (size_t)m->size, piece, next)) return 0;
    }
    return 1;
}

void refuse_image_purpose(const raw_file *start) {
    static const char purpose[PERK_IMAGE_PURPOSE_BYTES] = PERK_IMAGE_PURPOSE;
    if (start->size < sizeof purpose || memcmp(start->bytes, purpose, sizeof purpose) != 0) return;
    fail(start->name, "starts with the purpose of MCUboot images, so its signature would be an "
                      "image's; use 'perk image' on the image itself");
}

void check_container(const arguments *given, const raw_file *start, int is_for_device) {
    const container *kind = container_by_content(start);
    if (!kind) kind = container_by_name(start->name);
    if (!kind || given->as_is) return;
    const char *cause = formatted("looks like %s, which is not the bytes that a device runs; for "
                                  "firmware take the output of '%s', or else give --as-is",
                                  kind->name, kind->to_binary);
    if (is_for_device) fail(start->name, "%s", cause);
    warn(start->name, cause);
}
