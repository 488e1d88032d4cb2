#include "commands.h"
#include "process.h"

void run_sign(const arguments *given) {
    if (given->scheme) require_signer(load_scheme(given->scheme), given->scheme);
    const key_file *key = load_key(given, KEY_SECRET);
    const perk_scheme *scheme = as_perk(key->scheme);
    const input message = input_open(given->file);
    output *out = output_open(output_path(given, ".sig"), OUTPUT_BINARY);

    perk_sign_context *context = allocate(sizeof *context);
    require(perk_sign_init(context, scheme, system_random, NULL), message.name);
    uint8_t *piece = allocate(PIECE_BYTES);
    for (size_t size = PIECE_BYTES; size == PIECE_BYTES;) {
        size = input_read(&message, piece, PIECE_BYTES);
        require(perk_sign_update(context, piece, size), message.name);
    }
    size_t size = perk_signature_bytes(scheme);
    uint8_t *signature = allocate(size);
    const workspace work = workspace_for(scheme, PERK_SIGN);
    require(perk_sign_final(context, signature, size, key->bytes, key->size, work.bytes, work.size),
            message.name);
    output_write(out, signature, size);
}

void run_verify(const arguments *given) {
    const key_file *key = load_key(given, KEY_PUBLIC);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const input message = input_open(given->file);
    const raw_file signature =
        load_signature(signature_path(given, given->file), key->scheme, advise_twin(key->scheme));
    pass_message(&message, NULL, &signature, &request);
    print_valid(message.name, key->scheme);
}

void require_well_formed(int result, const char *name, const perk_sig *scheme) {
    if (result == PERK_ERR_SIGNATURE)
        fail(name, "malformed signature: no %s signer writes this", scheme->name);
    require(result, name);
}

void run_convert(const arguments *given) {
    const perk_sig *to = load_scheme(given->to), *from = twin_of(to);
    if (!as_perk(to)) fail(given->to, "only PERK's signatures convert, between SET and SET-qo");
    const raw_file signature =
        load_signature(given->file, from, concatenate("it is already in the form ", given->to));
    output *out = output_open(given->output, OUTPUT_BINARY);
    size_t size = to->signature_bytes;
    uint8_t *converted = allocate(size);
    require_well_formed(perk_convert_signature(as_perk(to), converted, size, as_perk(from),
                                               signature.bytes, signature.size),
                        signature.name, from);
    output_write(out, converted, size);
}
