/* The parsers of key files, PEM and DER, on any bytes, and on well-formed files around any key. */
#include <string.h>

#include "../../cli/key_file.h"
#include "../../cli/openssl_key.h"
#include "fixture.h"

static blob format(const key_file *key) {
    blob room = blob_filled(KEY_FILE_TEXT_BYTES(key->size));
    blob text = blob_copy(room.bytes, key_file_format((char *)room.bytes, key));
    REQUIRE(text.size > 0);
    blob_free(room);
    return text;
}

static bool same_key(const key_file *a, const key_file *b) {
    return a->scheme == b->scheme && a->kind == b->kind && a->size == b->size &&
           memcmp(a->bytes, b->bytes, a->size) == 0;
}

/* The caller frees `room`. */
static key_file_error parse(key_file *key, blob *room, blob text) {
    size_t line, lines = 1;
    *room = blob_filled(text.size);
    key_file_error error = key_file_parse(key, room->bytes, &line, text.bytes, text.size);
    for (size_t i = 0; i < text.size; i++) lines += text.bytes[i] == '\n' || text.bytes[i] == '\r';
    REQUIRE(line <= lines && strlen(key_file_strerror(error)) > 0);
    REQUIRE(key_file_has_title(text.bytes, text.size) || error == KEY_FILE_BAD_TITLE);
    REQUIRE(key_file_limit(text.bytes, text.size) >= KEY_FILE_READ_BYTES);
    REQUIRE(!error || (blob_is_zero((blob){(uint8_t *)key, sizeof *key}) && blob_is_zero(*room)));
    return error;
}

/* The text must give this key, or if `may_fail` an error. */
static void expect(const key_file *key, blob text, bool may_fail) {
    key_file found;
    blob room;
    REQUIRE(parse(&found, &room, text) == KEY_FILE_OK ? same_key(&found, key) : may_fail);
    blob_free(room);
}

static void any_text(blob text) {
    key_file key;
    blob room;
    if (parse(&key, &room, text) == KEY_FILE_OK) {
        blob clean = format(&key);
        expect(&key, clean, false);
        blob_free(clean);
    }
    blob_free(room);
}

/* A public key ends the DER, which a PEM file holds in base64. The rest has no key. */
static openssl_kind any_pem_or_der(blob file) {
    blob room = blob_filled(file.size + 1);
    const openssl_key found = openssl_key_parse(room.bytes, file.bytes, file.size);
    REQUIRE(!found.algorithm == (found.kind != OPENSSL_OTHER_ALGORITHM));
    REQUIRE(!found.scheme == (found.kind != OPENSSL_PUBLIC_KEY) && !found.key == !found.scheme);
    if (found.scheme) {
        const size_t size = found.scheme->key_bytes;
        REQUIRE(size < file.size);
        REQUIRE(found.key == file.bytes + file.size - size ||
                (uintptr_t)found.key - (uintptr_t)room.bytes <= room.size - size);
    }
    blob_free(room);
    return found.kind;
}

/* Edits of the shortest DER, which random bytes would seldom come near. */
static void edited_der(input *in) {
    static const uint8_t der[50] =
        "\x30\x30\x30\x0B\x06\x09\x60\x86\x48\x01\x65\x03\x04\x03\x14\x03\x21";
    blob file = blob_copy(der, sizeof der);
    REQUIRE(any_pem_or_der(file) == OPENSSL_PUBLIC_KEY);
    edit(in, (blob *[]){&file}, 1);
    any_pem_or_der(file);
    blob_free(file);
}

static const perk_sig *any_scheme(input *in) {
    size_t count = 1;
    while (catalog_at(count).scheme) count++;
    return catalog_at(take(in, 1) % count).scheme;
}

/* No edit of the text can get past the checksum with another key. */
static void any_key(input *in) {
    key_file key = {.scheme = any_scheme(in)};
    const perk_scheme *perk = as_perk(key.scheme);
    key.kind = take(in, 1) & 1 && signer_of(key.scheme) ? KEY_SECRET : KEY_PUBLIC;
    key.size = key_bytes_for(key.scheme, key.kind);
    blob bytes = blob_filled(key.size);
    memset(bytes.bytes, 0, bytes.size);
    key.bytes = bytes.bytes;
    for (uint32_t count = take(in, 1); count; count--) {
        size_t at = key.size - 1 - take(in, 2) % key.size;
        bytes.bytes[at] = (uint8_t)take(in, 1);
    }
    if (perk) {
        const size_t size = key.scheme->key_bytes; /* a secret key ends in the public key */
        int result = perk_check_public_key(perk, key.bytes + key.size - size, size);
        report("key", perk, result != PERK_OK, &bytes, 1);
    }
    blob text = format(&key);
    expect(&key, text, false);
    edit(in, (blob *[]){&text}, 1);
    expect(&key, text, true);
    blob_free(text);
    blob_free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    blob text = blob_copy(data, size);
    any_text(text);
    any_pem_or_der(text);
    blob_free(text);
    const uint32_t first = take(&in, 1); /* no key file starts with one of these */
    if (first < 5) any_key(&in);
    if (first >= 5 && first < '\t') edited_der(&in);
    return 0;
}
