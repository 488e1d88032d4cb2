#include "raw_file.h"

#include "encoding.h"
#include "keys.h"
#include "process.h"
#include "schemes.h"

static int has_length_for(const perk_sig *scheme, size_t size) {
    return size >= shortest_signature(scheme) && size <= scheme->signature_bytes;
}

int is_whole_signature(const perk_sig *scheme, const uint8_t *bytes, size_t size) {
    return has_length_for(scheme, size) &&
           (!scheme->signature_slack || family_of(scheme)->measure(scheme, bytes, size) == size);
}

const perk_sig *scheme_of_signature(const raw_file *file) {
    const perk_sig *scheme;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++)
        if (is_whole_signature(scheme, file->bytes, file->size)) break;
    return scheme;
}

/* A length that suits both twins is that of the padded one, and its zeros tell them apart. */
static int is_padded_for_twin(const raw_file *file, const perk_sig *scheme) {
    const perk_sig *twin = twin_of(scheme);
    return scheme->signature_slack && twin && !twin->signature_slack &&
           has_length_for(twin, file->size) && file->bytes[file->size - 1] == 0;
}

static size_t signature_limit(const perk_sig *scheme) {
    if (as_perk(scheme)) return PERK_MAX_SIGNATURE_BYTES;
    size_t limit = 0;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++)
        if (scheme->signature_bytes > limit) limit = scheme->signature_bytes;
    return limit;
}

/* What a file that has the wrong length for `scheme` may be instead. */
static const char *diagnose(const raw_file *file, const perk_sig *scheme, const char *twin_advice) {
    const perk_sig *other = twin_of(scheme);
    if (other && has_length_for(other, file->size)) return concatenate("; ", twin_advice);
    if (key_file_has_title(file)) return "; it is a key file";
    const openssl_key key = openssl_key_parse(file);
    if (key.kind != OPENSSL_NONE) return concatenate("; it is ", describe_openssl_key(&key));
    if (is_text(file)) return "; it is text, but not one whole value in base64, hexadecimal or PEM";
    other = scheme_of_signature(file);
    return other ? concatenate("; that is the length for ", other->name) : "";
}

raw_file load_signature(const char *path, const perk_sig *scheme, const char *twin_advice) {
    const input in = input_open(path);
    const size_t limit = signature_limit(scheme);
    const raw_file stored = input_load(&in, TEXT_PER_BYTE * limit);
    raw_file file = stored.size > TEXT_PER_BYTE * limit ? stored : decoded(&stored);
    char *text = text_without_blanks(&file);
    pem_block block, further;
    if (text && pem_next(&text, &block) && !block.fault && !pem_next(&text, &further))
        file = (raw_file){in.name, block.bytes, block.size};

    if (is_padded_for_twin(&file, scheme))
        fail(in.name, "is padded, and a %s signature is not; %s", scheme->name, twin_advice);
    if (is_whole_signature(scheme, file.bytes, file.size)) return file;
    if (has_length_for(scheme, file.size))
        fail(in.name, "is no whole %s signature: it is cut, overlong or malformed", scheme->name);
    input_require_size(&stored, is_text(&stored) ? TEXT_PER_BYTE * limit : limit, "a signature");
    fail(in.name, "wrong length: a %s signature has %s%zu bytes, and this %s %zu%s", scheme->name,
         scheme->signature_slack ? formatted("%zu to ", shortest_signature(scheme)) : "",
         perk_sig_signature_bytes(scheme), file.size == stored.size ? "has" : "text decodes to",
         file.size, diagnose(&file, scheme, twin_advice));
}
