#include "base/bytes.h"
#include "commands.h"
#include "firmware_file.h"
#include "process.h"
#include "signing.h"

const key_file *load_signing_key(const arguments *given) {
    if (given->scheme) require_signer(load_scheme(given->scheme), given->scheme);
    return load_key(given, KEY_SECRET);
}

static ptrdiff_t read_bytes(void *user, size_t offset, uint8_t *out, size_t size) {
    const raw_file *file = user;
    size = perk_min(size, file->size - offset);
    memcpy(out, file->bytes + offset, size);
    return (ptrdiff_t)size;
}

raw_file sign_bytes(const key_file *key, const raw_file *message) {
    raw_file file = *message;
    return sign_message(key, &(perk_reader){read_bytes, &file}, file.name);
}

/* ---- A signature at the file's end ---- */

static raw_file load_firmware(const input *in) {
    const raw_file start = firmware_load_start(in);
    return firmware_load_rest(in, &start);
}

static void sign_appended(const arguments *given, const key_file *key, const input *in) {
    output *out = output_open(output_path(given, ".signed"), OUTPUT_BINARY);
    const raw_file file = load_firmware(in), signature = sign_bytes(key, &file);
    if (file.size + signature.size > FIRMWARE_MAX_BYTES)
        fail(in->name, "too large: with its signature it is over %zu bytes", FIRMWARE_MAX_BYTES);
    warn_if_container(in, &file);
    output_write(out, file.bytes, file.size);
    output_write(out, signature.bytes, signature.size);
}

/* Nothing marks where the signature starts, so each length that the scheme allows is tried. */
static void verify_appended(const input *in, const perk_sig_request *request) {
    const perk_sig *scheme = request->scheme;
    const raw_file file = load_firmware(in);
    size_t size = shortest_signature(scheme);
    if (file.size < size) {
        fail(in->name, "has %zu bytes, too few to end in a %s signature", file.size, scheme->name);
    }
    for (; size <= perk_min(scheme->signature_bytes, file.size); size++) {
        const size_t at = file.size - size;
        const int result = perk_sig_verify(request, file.bytes + at, size, file.bytes, at);
        if (result == PERK_OK) return;
        if (result != PERK_ERR_SIGNATURE) require(result, in->name);
    }
    reject(in->name, "invalid signature: it does not end in this key's %s signature of the rest%s",
           scheme->name, context_remark(request));
}

/* ---- The commands ---- */

void run_sign(const arguments *given) {
    const key_file *key = load_signing_key(given);
    const input message = input_open(given->file);
    if (given->appended) {
        sign_appended(given, key, &message);
        return;
    }
    output *out = output_open(output_path(given, ".sig"), OUTPUT_BINARY);
    const raw_file signature = sign_file(key, &message);
    warn_if_container(&message, NULL);
    output_write(out, signature.bytes, signature.size);
}

void run_verify(const arguments *given) {
    if (given->appended && given->signature) usage_error(given, "give -x or --appended, not both");
    const key_file *key = load_key(given, KEY_PUBLIC);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const input message = input_open(given->file);
    if (given->appended) {
        verify_appended(&message, &request);
    } else {
        const raw_file signature = load_signature(signature_path(given, given->file), key->scheme,
                                                  advise_twin(key->scheme));
        pass_message(&message, NULL, &signature, &request);
    }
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
