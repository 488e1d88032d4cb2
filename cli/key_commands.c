#include <string.h>

#include "c_header.h"
#include "commands.h"
#include "process.h"

void run_list(const arguments *given) {
    (void)given;
    output *out = output_open("-", OUTPUT_TEXT);
    output_print(out, "%-22s  %10s  %10s  %9s  %10s\n", "scheme", "public key", "secret key",
                 "signature", "key digest");
    const perk_scheme *scheme;
    for (size_t i = 0; (scheme = perk_scheme_at(i)) != NULL; i++) {
        output_print(out, "%-22s  %10zu  %10zu  %9zu  %10zu\n", perk_scheme_name(scheme),
                     perk_public_key_bytes(scheme), perk_secret_key_bytes(scheme),
                     perk_signature_bytes(scheme), perk_key_digest_bytes(scheme));
    }
}

void run_keygen(const arguments *given) {
    const perk_scheme *scheme = load_scheme(given->scheme);
    const char *name = given->output;
    if (is_standard_stream(name) || name[strlen(name) - 1] == '/')
        fail(name, "-o needs a NAME for the files NAME.pub and NAME.key, not '-' or a directory");
    output *secret_out = output_open(concatenate(name, ".key"), OUTPUT_SECRET_KEY);
    output *public_out = output_open(concatenate(name, ".pub"), OUTPUT_PUBLIC_KEY);

    size_t public_size = perk_public_key_bytes(scheme), secret_size = perk_secret_key_bytes(scheme);
    uint8_t *public_key = allocate(public_size), *secret_key = allocate(secret_size);
    const workspace work = workspace_for(scheme, PERK_KEYGEN);
    require(perk_keygen(scheme, public_key, public_size, secret_key, secret_size, system_random,
                        NULL, work.bytes, work.size),
            name);
    save_key(secret_out, scheme, KEY_SECRET, secret_key, secret_size);
    save_key(public_out, scheme, KEY_PUBLIC, public_key, public_size);
}

void run_public_key(const arguments *given) {
    const key_file *key = load_key(given, KEY_SECRET);
    size_t size = perk_public_key_bytes(key->scheme);
    save_key(output_open(given->output ? given->output : "-", OUTPUT_PUBLIC_KEY), key->scheme,
             KEY_PUBLIC, key->bytes + key->size - size, size);
}

void run_export(const arguments *given) {
    if (given->raw && given->name) usage_error(given, "--raw writes no C, so -n does not apply");
    const char *name = given->digest ? "trusted_key_digest" : "trusted_key";
    if (given->name) name = given->name;
    c_header_check_name(name);

    const key_file *key = load_key(given, KEY_PUBLIC);
    const uint8_t *bytes = key->bytes;
    size_t size = key->size;
    if (given->digest) {
        size = perk_key_digest_bytes(key->scheme);
        uint8_t *digest = allocate(size);
        require(perk_key_digest(key->scheme, digest, size, key->bytes, key->size),
                given->public_key);
        bytes = digest;
    }
    const char *path = given->output ? given->output : "-";
    if (given->raw) {
        output_write(output_open(path, OUTPUT_BINARY), bytes, size);
    } else {
        c_header_print(output_open(path, OUTPUT_TEXT), name,
                       given->digest ? "The digest of a public key" : "A public key", key->scheme,
                       bytes, size);
    }
}
