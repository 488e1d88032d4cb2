#include "commands.h"
#include "printable.h"
#include "process.h"

void run_sign(const arguments *given) {
    const key_file *key = load_key(given, KEY_SECRET);
    const input message = input_open(given->file);
    output *out = output_open(output_path(given, ".sig"), OUTPUT_BINARY);

    perk_sign_context *context = allocate(sizeof *context);
    require(perk_sign_init(context, key->scheme, system_random, NULL), message.name);
    uint8_t *piece = allocate(PIECE_BYTES);
    for (size_t size = PIECE_BYTES; size == PIECE_BYTES;) {
        size = input_read(&message, piece, PIECE_BYTES);
        require(perk_sign_update(context, piece, size), message.name);
    }
    size_t size = perk_signature_bytes(key->scheme);
    uint8_t *signature = allocate(size);
    const workspace work = workspace_for(key->scheme, PERK_SIGN);
    require(perk_sign_final(context, signature, size, key->bytes, key->size, work.bytes, work.size),
            message.name);
    output_write(out, signature, size);
}

static void judge(int result, const input *message, const signature_file *signature) {
    if (result == PERK_ERR_SIGNATURE)
        reject(message->name, "invalid signature: %s is not this key's signature of these bytes",
               signature->name);
    require(result, signature->name);
}

uint64_t pass_message(const input *message, output *copy, const signature_file *signature,
                      const key_file *key) {
    perk_verify_context context;
    if (key) {
        judge(perk_verify_init(&context, key->scheme, signature->bytes, signature->size), message,
              signature);
    }
    uint8_t *piece = allocate(PIECE_BYTES);
    uint64_t total = 0;
    for (size_t size = PIECE_BYTES; size == PIECE_BYTES; total += size) {
        size = input_read(message, piece, PIECE_BYTES);
        if (copy) output_write(copy, piece, size);
        if (key) require(perk_verify_update(&context, piece, size), message->name);
    }
    if (key) {
        const workspace work = workspace_for(key->scheme, PERK_VERIFY);
        judge(perk_verify_final(&context, key->bytes, key->size, work.bytes, work.size), message,
              signature);
    }
    return total;
}

void print_valid(const char *name, const perk_scheme *scheme) {
    output_print(output_open("-", OUTPUT_TEXT), "%s: valid %s signature\n", printable(name),
                 perk_scheme_name(scheme));
}

void run_verify(const arguments *given) {
    const key_file *key = load_key(given, KEY_PUBLIC);
    const input message = input_open(given->file);
    const signature_file signature =
        load_signature(signature_path(given, given->file), key->scheme, advise_twin(key->scheme));
    pass_message(&message, NULL, &signature, key);
    print_valid(message.name, key->scheme);
}

void require_well_formed(int result, const char *name, const perk_scheme *scheme) {
    if (result == PERK_ERR_SIGNATURE)
        fail(name, "malformed signature: no %s signer writes this", perk_scheme_name(scheme));
    require(result, name);
}

void run_convert(const arguments *given) {
    const perk_scheme *to = load_scheme(given->to), *from = twin_of(to);
    const signature_file signature =
        load_signature(given->file, from, concatenate("it is already in the form ", given->to));
    output *out = output_open(given->output, OUTPUT_BINARY);
    size_t size = perk_signature_bytes(to);
    uint8_t *converted = allocate(size);
    require_well_formed(
        perk_convert_signature(to, converted, size, from, signature.bytes, signature.size),
        signature.name, from);
    output_write(out, converted, size);
}
