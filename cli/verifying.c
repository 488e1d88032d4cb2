#include "verifying.h"

#include <openssl/crypto.h>

#include "printable.h"
#include "process.h"
#include "schemes.h"

static const uint8_t *decode_context(const char *digits, size_t *size) {
    uint8_t *bytes = allocate(strlen(digits));
    if (!OPENSSL_hexstr2buf_ex(bytes, strlen(digits), size, digits, '\0'))
        fail("--context-hex", "needs pairs of hexadecimal digits");
    return bytes;
}

perk_sig_request load_request(const arguments *given, const perk_sig *scheme, const key_file *key) {
    const workspace work = workspace_to_verify(scheme);
    perk_sig_request request = {.scheme = scheme,
                                .key = key ? key->public_key : NULL,
                                .key_size = key ? scheme->key_bytes : 0,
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

void require_valid(const perk_sig_request *request, const raw_file *signature,
                   const message_file *message, uint8_t *hint) {
    const int result = perk_sig_verify_for_hint(request, signature->bytes, signature->size,
                                                &message->reader, hint);
    if (result == PERK_ERR_SIGNATURE) {
        reject(message->in.name,
               "invalid signature: %s is not this key's signature of these bytes%s",
               signature->name, context_remark(request));
    }
    require(result, signature->name);
}

const char *context_remark(const perk_sig_request *request) {
    if (!request->scheme->context_max) return "";
    return request->context_size ? " with this context" : " with an empty context";
}

void print_valid(const char *name, const perk_sig *scheme) {
    output_print(output_open("-", OUTPUT_TEXT), "%s: valid %s signature\n", printable(name),
                 scheme->name);
}
