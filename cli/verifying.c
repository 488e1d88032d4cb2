#include "verifying.h"

#include <ctype.h>

#include "printable.h"
#include "process.h"
#include "schemes.h"
#include "source.h"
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

/* The driver wants a message's size first, and a pipe tells it last. So the message is read ahead
 * of the verifier, and what the driver takes to be left of it grows with each piece. */
typedef struct {
    const input *file;
    output *copy;
    const perk_sig *scheme;
    perk_sig_input *driver;
    uint8_t *ahead; /* room for two pieces */
    size_t at, end; /* of what is unread there */
    uint64_t total;
    int has_ended;
} feed;

/* Leaves a whole piece unread, or all that there is. Returns how many bytes it added. */
static size_t read_ahead(feed *f) {
    if (f->has_ended || f->end - f->at >= PIECE_BYTES) return 0;
    f->end -= f->at;
    memmove(f->ahead, f->ahead + f->at, f->end);
    f->at = 0;
    const size_t size = input_read(f->file, f->ahead + f->end, PIECE_BYTES);
    if (f->copy) output_write(f->copy, f->ahead + f->end, size);
    f->has_ended = size < PIECE_BYTES;
    f->end += size;
    f->total += size;
    return size;
}

static ptrdiff_t read_feed(void *user, size_t offset, uint8_t *out, size_t size) {
    feed *f = user;
    (void)offset;
    memcpy(out, f->ahead + f->at, size);
    f->at += size;
    f->driver->message_left += read_ahead(f);
    return (ptrdiff_t)size;
}

/* Stands in for the scheme's verifier, only to show the feed where the driver counts. */
static int verify_feed(perk_sig_input *in, void *work) {
    feed *f = in->message->reader.user;
    f->driver = in;
    return f->scheme->verify(in, work);
}

uint64_t pass_message(const input *message, output *copy, const raw_file *signature,
                      const perk_sig_request *request) {
    feed f = {.file = message, .copy = copy, .scheme = request->scheme};
    f.ahead = allocate(2 * (size_t)PIECE_BYTES);
    if (!request->key) {
        while (read_ahead(&f)) f.at = f.end;
        return f.total;
    }
    perk_sig scheme = *request->scheme;
    perk_sig_request fed = *request;
    scheme.verify = verify_feed;
    fed.scheme = &scheme;
    const perk_reader stored = perk_memory_reader(signature->bytes), piped = {read_feed, &f};
    const int result = perk_sig_verify_storage(&fed, &stored, signature->size, &piped,
                                               read_ahead(&f), NULL, NULL, NULL);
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
