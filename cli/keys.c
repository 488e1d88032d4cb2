#include "keys.h"

#include <string.h>

#include "input.h"
#include "process.h"
#include "schemes.h"

const key_file *load_key(const arguments *given, key_kind kind) {
    const input in = input_open(kind == KEY_SECRET ? given->secret_key : given->public_key);
    size_t size, line;
    const uint8_t *text = input_load(&in, &size, KEY_FILE_READ_BYTES);
    input_require_size(&in, size, KEY_FILE_READ_BYTES, "a key file");
    key_file *key = allocate(sizeof *key);
    key_file_error error = key_file_parse(key, &line, text, size);
    if (error && line) fail(in.name, "line %zu: %s", line, key_file_strerror(error));
    if (error) fail(in.name, "%s", key_file_strerror(error));
    if (key->kind != kind) {
        fail(in.name, "is a %s key, but 'perk %s' needs the %s key", key_kind_name(key->kind),
             given->command, key_kind_name(kind));
    }
    if (kind == KEY_SECRET) {
        const workspace work = workspace_for(key->scheme, PERK_KEYGEN);
        if (perk_check_secret_key(key->scheme, key->bytes, key->size, work.bytes, work.size))
            fail(in.name, "damaged key: its secret and public halves do not belong together");
    }
    const perk_scheme *wanted = given->scheme ? load_scheme(given->scheme) : key->scheme;
    if (wanted != key->scheme && wanted != twin_of(key->scheme))
        fail(in.name, "is a key for %s, not for %s", perk_scheme_name(key->scheme), given->scheme);
    key->scheme = wanted;
    return key;
}

void save_key(output *out, const perk_scheme *scheme, key_kind kind, const uint8_t *bytes,
              size_t size) {
    key_file *key = allocate(sizeof *key);
    *key = (key_file){.scheme = scheme, .kind = kind, .size = size};
    memcpy(key->bytes, bytes, size);
    char *text = allocate(KEY_FILE_TEXT_BYTES);
    size_t length = key_file_format(text, key);
    if (length == 0) fail(perk_scheme_name(scheme), "%s", perk_strerror(PERK_ERR_KEY));
    output_write(out, text, length);
}
