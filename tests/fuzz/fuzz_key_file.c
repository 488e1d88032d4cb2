/* The key-file parser, on any text, and on well-formed files around any key. */
#include <stdlib.h>
#include <string.h>

#include "../../cli/key_file.h"
#include "fixture.h"

static blob zeros(size_t size) {
    return (blob){calloc(size ? size : 1, 1), size};
}

static blob format(const key_file *key) {
    blob room = zeros(KEY_FILE_TEXT_BYTES(key->size));
    blob text = blob_copy(room.bytes, key_file_format((char *)room.bytes, key));
    REQUIRE(text.size > 0);
    free(room.bytes);
    return text;
}

static bool same_key(const key_file *a, const key_file *b) {
    return a->scheme == b->scheme && a->kind == b->kind && a->size == b->size &&
           memcmp(a->bytes, b->bytes, a->size) == 0;
}

/* The caller frees `room`. */
static key_file_error parse(key_file *key, blob *room, blob text) {
    size_t line, lines = 1;
    *room = zeros(text.size);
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
    free(room.bytes);
}

static void any_text(blob text) {
    key_file key;
    blob room;
    if (parse(&key, &room, text) == KEY_FILE_OK) {
        blob clean = format(&key);
        expect(&key, clean, false);
        blob_free(clean);
    }
    free(room.bytes);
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
    key.kind = take(in, 1) & 1 && perk ? KEY_SECRET : KEY_PUBLIC;
    key.size = key_bytes_for(key.scheme, key.kind);
    blob bytes = zeros(key.size);
    key.bytes = bytes.bytes;
    for (uint32_t count = take(in, 1); count; count--) {
        size_t at = key.size - 1 - take(in, 2) % key.size;
        bytes.bytes[at] = (uint8_t)take(in, 1);
    }
    if (perk) {
        int result = perk_check_public_key(perk, key_file_public_part(&key), key.scheme->key_bytes);
        report("key", perk, result != PERK_OK, &bytes, 1);
    }
    blob text = format(&key);
    expect(&key, text, false);
    edit(in, (blob *[]){&text}, 1);
    expect(&key, text, true);
    blob_free(text);
    free(bytes.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    blob text = blob_copy(data, size);
    any_text(text);
    blob_free(text);
    if (take(&in, 1) < '\t') any_key(&in); /* no key file starts so */
    return 0;
}
