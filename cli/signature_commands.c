#include "base/bytes.h"
#include "commands.h"
#include "firmware_file.h"
#include "path.h"
#include "process.h"
#include "signing.h"

#define LONGER_THAN_SIGNATURES ((size_t)1 << 20)

const key_file *load_signing_key(const arguments *given) {
    if (given->scheme) require_signer(given, load_scheme(given->scheme), given->scheme);
    return load_key(given, KEY_SECRET);
}

/* ---- A signature at the file's end ---- */

static raw_file load_firmware(const input *in) {
    return firmware_load_rest(in, &message_start(in)->start);
}

/* Nothing marks where the signature starts. Only a place where a whole one does costs a hash. */
static int ends_in_signature(const raw_file *file, const perk_sig_request *request) {
    const size_t most = perk_min(request->scheme->signature_bytes, file->size);
    for (size_t size = shortest_signature(request->scheme); size <= most; size++) {
        const size_t at = file->size - size;
        if (!is_whole_signature(request->scheme, file->bytes + at, size)) continue;
        const int result = perk_sig_verify(request, file->bytes + at, size, file->bytes, at);
        if (result == PERK_OK) return 1;
        if (result != PERK_ERR_SIGNATURE) require(result, file->name);
    }
    return 0;
}

static void sign_appended(const arguments *given, const key_file *key, const input *in) {
    const char *path = output_path(given, ".signed");
    const raw_file *old = given->output ? NULL : path_unnamed(path, FIRMWARE_MAX_BYTES);
    const perk_sig_request request = load_request(given, key->scheme, key);
    if (old && !ends_in_signature(old, &request))
        path_keep(path, concatenate("signed with this key",
                                    request.scheme->context_max ? " and context" : ""));
    output *out = output_open(path, OUTPUT_BINARY);
    const raw_file file = load_firmware(in);
    check_container(given, &file, 1);
    const raw_file signature = sign_bytes(key, &request, &file);
    if (file.size + signature.size > FIRMWARE_MAX_BYTES)
        fail(in->name, "too large: with its signature it is over %zu bytes", FIRMWARE_MAX_BYTES);
    output_write(out, file.bytes, file.size);
    output_write(out, signature.bytes, signature.size);
}

static void verify_appended(const input *in, const perk_sig_request *request) {
    const char *scheme = request->scheme->name;
    const raw_file file = load_firmware(in);
    if (file.size < shortest_signature(request->scheme))
        fail(in->name, "has %zu bytes, too few to end in a %s signature", file.size, scheme);
    if (ends_in_signature(&file, request)) return;
    reject(in->name, "invalid signature: it does not end in this key's %s signature of the rest%s",
           scheme, context_remark(request));
}

/* ---- The commands ---- */

/* Another scheme's signature may be another signer's, and stays until the file has changed. */
static void require_own_signature(const char *path, const perk_sig *scheme, const input *in) {
    const raw_file *old = path_unnamed(path, LONGER_THAN_SIGNATURES);
    const perk_sig *twin = twin_of(scheme);
    if (!old || is_whole_signature(scheme, old->bytes, old->size)) return;
    if (twin && is_whole_signature(twin, old->bytes, old->size)) return;
    if (scheme_of_signature(old) && path_is_older(path, in)) return;
    path_keep(path, formatted("a %s signature", scheme->name));
}

static void sign_detached(const arguments *given, const key_file *key, input in) {
    const perk_sig *scheme = key->scheme;
    const perk_sig_request request = load_request(given, scheme, key);
    const char *path = output_path(given, ".sig");
    if (!given->output) require_own_signature(path, scheme, &in);
    output *out = output_open(path, OUTPUT_BINARY);
    if (!in.status && signer_of(scheme)->family->rereads_message) in = output_spool(&in);
    const message_file *m = message_start(&in);
    const raw_file made = sign_message(key, &request, &m->reader, in.name);
    if (in.status) { /* A file's times can miss a change, but a second reading does not. */
        const int again = perk_sig_verify_reader(&request, made.bytes, made.size, &m->reader);
        if (again != PERK_OK) input_changed(in.name);
    }
    check_container(given, &m->start, 0);
    output_write(out, made.bytes, made.size);
}

void run_sign(const arguments *given) {
    const key_file *key = load_signing_key(given);
    const input in = input_open(given->file);
    if (given->appended) sign_appended(given, key, &in);
    if (!given->appended) sign_detached(given, key, in);
}

void run_verify(const arguments *given) {
    if (given->appended && given->signature) usage_error(given, "give -x or --appended, not both");
    const key_file *key = load_key(given, KEY_PUBLIC);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const input in = input_open(given->file);
    if (given->appended) {
        verify_appended(&in, &request);
    } else {
        const raw_file signature = load_signature(signature_path(given, given->file), key->scheme,
                                                  advise_twin(key->scheme));
        require_valid(&request, &signature, message_start(&in), NULL);
    }
    print_valid(in.name, key->scheme);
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
