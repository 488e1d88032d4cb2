/* The parsers of key files, PEM and DER, on any bytes, and on well-formed files around any key. */
#include <string.h>

#include "../../cli/encoding.h"
#include "../../cli/key_file.h"
#include "../../cli/openssl_key.h"
#include "fixture.h"

/* The parsers leave what they allocate to the command's exit, and here to the end of each run. */
static blob allocations;

void *allocate(size_t size);
void *allocate(size_t size) {
    const blob fresh = blob_filled(size);
    blob_append(&allocations, &fresh, sizeof fresh);
    return memset(fresh.bytes, 0, size);
}

static void release(void) {
    for (size_t i = 0; i < allocations.size / sizeof(blob); i++)
        blob_free(((blob *)(void *)allocations.bytes)[i]);
    blob_free(allocations);
}

static blob format(const key_file *key) {
    const char *text = key_file_format(key);
    return blob_copy(text, strlen(text));
}

static bool same_key(const key_file *a, const key_file *b) {
    return a->scheme == b->scheme && a->kind == b->kind && a->size == b->size &&
           memcmp(a->bytes, b->bytes, a->size) == 0;
}

static bool parses(key_file *key, blob text) {
    const raw_file file = {"", text.bytes, text.size};
    size_t line, lines = 1;
    const char *fault = key_file_parse(key, &line, &file);
    for (const uint8_t *c = text.bytes; c < text.bytes + text.size; c++)
        lines += *c == '\n' || *c == '\r' || *c == '\\';
    REQUIRE(line <= lines && (key_file_has_title(&file) || (fault && strstr(fault, "not a key"))));
    REQUIRE(fault || key_file_limit(&file) >= KEY_FILE_READ_BYTES);
    return !fault;
}

/* The text must give this key, or if `may_fail` an error. */
static void expect(const key_file *key, blob text, bool may_fail) {
    key_file found;
    REQUIRE(parses(&found, text) ? same_key(&found, key) : may_fail);
}

static void any_text(blob text) {
    key_file key;
    if (!parses(&key, text)) return;
    blob clean = format(&key);
    expect(&key, clean, false);
    blob_free(clean);
}

/* Only a whole public key or certificate of our schemes gives a key, and only ML-DSA's secret key
 * a seed. Returns either. */
static const uint8_t *any_pem_or_der(blob bytes) {
    const raw_file file = decoded(&(raw_file){"", bytes.bytes, bytes.size});
    const openssl_key found = openssl_key_parse(&file);
    const bool is_public = found.kind == OPENSSL_PUBLIC_KEY || found.kind == OPENSSL_CERTIFICATE;
    REQUIRE(file.size <= bytes.size && !found.key == !(is_public && found.scheme && !found.fault));
    REQUIRE(!found.key || found.scheme->key_bytes < file.size);
    const pkcs8_parts *parts = &found.secret;
    const bool is_secret =
        found.kind == OPENSSL_SECRET_KEY && has_pkcs8(found.scheme) && !found.fault;
    REQUIRE(is_secret == (parts->seed.bytes || parts->expanded.bytes));
    REQUIRE(parts->seed.size + parts->expanded.size + parts->public_key.size <= file.size);
    return found.key ? found.key : parts->seed.bytes;
}

/* Edits of the shortest DER, which random bytes would seldom come near. */
static void edited_der(input *in, bool is_secret) {
    static const uint8_t der[50] =
        "\x30\x30\x30\x0B\x06\x09\x60\x86\x48\x01\x65\x03\x04\x03\x14\x03\x21";
    static const uint8_t secret[54] =
        "\x30\x34\x02\x01\x00\x30\x0B\x06\x09\x60\x86\x48\x01\x65\x03\x04"
        "\x03\x11\x04\x22\x80\x20";
    blob file = is_secret ? blob_copy(secret, sizeof secret) : blob_copy(der, sizeof der);
    REQUIRE(any_pem_or_der(file));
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
    allocations = blob_filled(0);
    any_text(text);
    any_pem_or_der(text);
    blob_free(text);
    const uint32_t first = take(&in, 1); /* no key file starts with one of these */
    if (first < 5) any_key(&in);
    if (first >= 5 && first < '\t') edited_der(&in, first & 1);
    release();
    return 0;
}
