#include "c_header.h"
#include "commands.h"
#include "encoding.h"
#include "process.h"
#include "signing.h"

void run_list(const arguments *given) {
    output *out = output_open("-", OUTPUT_TEXT);
    const char *family = given->all ? "family    " : "";
    output_print(out, "%-22s  %10s  %10s  %9s  %10s  %sstanding\n", "scheme", "public key",
                 "secret key", "signature", "key digest", family);
    const perk_sig *scheme;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++) {
        const size_t secret = key_bytes_for(scheme, KEY_SECRET);
        if (given->all) family = formatted("%-8s  ", family_name(scheme));
        output_print(out, "%-22s  %10zu  %10s  %9zu  %10zu  %s%s\n", scheme->name,
                     perk_sig_key_bytes(scheme), secret ? formatted("%zu", secret) : "-",
                     perk_sig_signature_bytes(scheme), perk_sig_key_digest_bytes(scheme), family,
                     family_of(scheme)->standing);
    }
}

/* The NAME of -o, from which `files` get their names. */
static const char *key_name(const arguments *given, const char *files) {
    const char *name = given->output;
    if (is_standard_stream(name) || name[strlen(name) - 1] == '/')
        fail(name, "-o needs a NAME for the %s, not '-' or a directory", files);
    return name;
}

void run_keygen(const arguments *given) {
    const perk_sig *scheme = load_scheme(given->scheme);
    require_signer(given, scheme, given->scheme);
    const char *name = key_name(given, "files NAME.pub and NAME.key");
    output *secret_out = output_open(concatenate(name, ".key"), OUTPUT_SECRET_KEY);
    output *public_out = output_open(concatenate(name, ".pub"), OUTPUT_PUBLIC_KEY);

    uint8_t *public_key = allocate(key_bytes_for(scheme, KEY_PUBLIC));
    uint8_t *secret_key = allocate(key_bytes_for(scheme, KEY_SECRET));
    make_keys(scheme, public_key, secret_key);
    save_key(secret_out, scheme, KEY_SECRET, secret_key);
    save_key(public_out, scheme, KEY_PUBLIC, public_key);
}

void run_import(const arguments *given) {
    const char *path = concatenate(key_name(given, "file NAME.pub"), ".pub");
    output *out = output_open(path, OUTPUT_PUBLIC_KEY);
    const key_file *key = load_key_to_import(given);
    save_key(out, key->scheme, KEY_PUBLIC, key->bytes);
}

void run_public_key(const arguments *given) {
    const key_file *key = load_key(given, KEY_SECRET);
    save_key(output_open(given->output ? given->output : "-", OUTPUT_PUBLIC_KEY), key->scheme,
             KEY_PUBLIC, key->public_key);
}

static void export_pem(const arguments *given) {
    if (given->digest || given->raw || given->name || given->context || given->context_hex)
        usage_error(
            given, "--pem writes the key alone, so --digest, --raw, -n and a context do not apply");
    if (!given->public_key == !given->secret_key) usage_error(given, "--pem needs either -p or -k");
    /* Standard output is often a log. */
    if (given->secret_key && !given->output)
        usage_error(given, "a secret key needs -o, with a new file or with '-' for a pipe");
    const key_file *key = load_key(given, given->secret_key ? KEY_SECRET : KEY_PUBLIC);
    const int is_secret = key->kind == KEY_SECRET;
    if (is_secret ? !has_pkcs8(key->scheme) : !key->scheme->nist_oid)
        fail("--pem", "OpenSSL reads no key for %s", key->scheme->name);
    output *out = output_open(given->output ? given->output : "-",
                              is_secret ? OUTPUT_SECRET_KEY : OUTPUT_PUBLIC_KEY);
    const char *text = openssl_key_format(key);
    if (!text) fail("libcrypto", "%s", libcrypto_fault());
    output_text(out, text);
}

static void export_for_device(const arguments *given) {
    if (given->secret_key)
        usage_error(given, "-k needs --pem; 'perk public-key' writes the key for -p");
    if (!given->public_key) usage_error(given, "-p (--public-key) is missing");
    if (given->raw && given->name) usage_error(given, "--raw writes no C, so -n does not apply");
    if (given->raw && (given->context || given->context_hex))
        usage_error(given, "--raw writes no C, so a context does not apply");
    const char *name = given->digest ? "trusted_key_digest" : "trusted_key";
    if (given->name) name = given->name;
    c_header_check_name(name);

    const key_file *key = load_key(given, KEY_PUBLIC);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const uint8_t *bytes = given->digest ? digest_of_key(key->scheme, key->bytes) : key->bytes;
    const size_t size = given->digest ? key->scheme->key_digest_bytes : key->size;
    const char *path = given->output ? given->output : "-";
    if (given->raw) {
        output_write(output_open(path, OUTPUT_BINARY), bytes, size);
    } else {
        c_header_print(output_open(path, OUTPUT_TEXT), name,
                       given->digest ? "The digest of a public key" : "A public key", &request,
                       bytes, size);
    }
}

void run_export(const arguments *given) {
    if (given->passphrase_fd && !given->secret_key) usage_error(given, "--passphrase-fd needs -k");
    (given->pem ? export_pem : export_for_device)(given);
}
