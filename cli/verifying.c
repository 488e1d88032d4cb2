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
    uint8_t *piece;
    uint64_t total;
} feed;

static size_t next_piece(void *user, const uint8_t **piece) {
    feed *f = user;
    *piece = f->piece;
    if (f->total % PIECE_BYTES) return 0; /* it has ended, and a terminal would wait for more */
    const size_t size = input_read(f->file, f->piece, PIECE_BYTES);
    if (f->copy) output_write(f->copy, f->piece, size);
    f->total += size;
    return size;
}

uint64_t pass_message(const input *message, output *copy, const raw_file *signature,
                      const perk_sig_request *request) {
    feed f = {message, copy, allocate(PIECE_BYTES), 0};
    if (!request->key) {
        for (const uint8_t *piece; next_piece(&f, &piece);) continue;
        return f.total;
    }
    const perk_sig_pipe pipe = {next_piece, &f};
    const int result = perk_sig_verify_pipe(request, signature->bytes, signature->size, &pipe);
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
