#include "verifying.h"

#include <ctype.h>

#include "printable.h"
#include "process.h"
#include "schemes.h"
#include "text.h"

static const uint8_t *decode_context(const char *digits, size_t *size) {
    const size_t count = strlen(digits);
    uint8_t *bytes = allocate(count / 2 + 1);
    for (size_t i = 0; i < count; i++) {
        const int value = text_hex_value((char)tolower((unsigned char)digits[i]));
        if (value < 0 || count % 2) fail("--context-hex", "needs pairs of hexadecimal digits");
        bytes[i / 2] = (uint8_t)(bytes[i / 2] << 4 | value);
    }
    *size = count / 2;
    return bytes;
}

perk_sig_request load_request(const arguments *given, const perk_sig *scheme, const key_file *key) {
    const workspace work = workspace_to_verify(scheme);
    perk_sig_request request = {.scheme = scheme,
                                .key = key ? key->bytes : NULL,
                                .key_size = key ? key->size : 0,
                                .workspace = work.bytes,
                                .workspace_size = work.size};
    if (!given->context && !given->context_hex) return request;
    if (given->context && given->context_hex)
        usage_error(given, "give --context or --context-hex, not both");
    const char *option = given->context ? "--context" : "--context-hex";
    if (!scheme->context_max) fail(option, "%s has no context string", scheme->name);
    if (given->context) {
        request.context = (const uint8_t *)given->context;
        request.context_size = strlen(given->context);
    } else {
        request.context = decode_context(given->context_hex, &request.context_size);
    }
    if (request.context_size > scheme->context_max) {
        fail(option, "a context has at most %d bytes, and this has %zu", scheme->context_max,
             request.context_size);
    }
    return request;
}

typedef struct {
    const input *file;
    output *copy;
    uint64_t total;
} feed;

static ptrdiff_t read_and_copy(void *user, size_t offset, uint8_t *out, size_t size) {
    feed *f = user;
    (void)offset;
    size = input_read(f->file, out, size);
    if (f->copy) output_write(f->copy, out, size);
    f->total += size;
    return (ptrdiff_t)size;
}

uint64_t pass_message_for_hint(const input *message, output *copy, const raw_file *signature,
                               const perk_sig_request *request, uint8_t *hint) {
    feed f = {message, copy, 0};
    if (!request->key) {
        for (uint8_t *piece = allocate(PIECE_BYTES); read_and_copy(&f, 0, piece, PIECE_BYTES);)
            continue;
        return f.total;
    }
    const int result = perk_sig_verify_for_hint(request, signature->bytes, signature->size,
                                                &(perk_reader){read_and_copy, &f}, hint);
    if (result == PERK_ERR_SIGNATURE) {
        reject(message->name, "invalid signature: %s is not this key's signature of these bytes%s",
               signature->name, context_remark(request));
    }
    require(result, signature->name);
    return f.total;
}

const char *context_remark(const perk_sig_request *request) {
    if (!request->scheme->context_max) return "";
    return request->context_size ? " with this context" : " with an empty context";
}

void print_valid(const char *name, const perk_sig *scheme) {
    output_print(output_open("-", OUTPUT_TEXT), "%s: valid %s signature\n", printable(name),
                 scheme->name);
}
