#include "keys.h"

#include "input.h"
#include "process.h"
#include "schemes.h"
#include "signing.h"

const uint8_t *digest_of_key(const perk_sig *scheme, const uint8_t *key) {
    const perk_sig_request request = {.scheme = scheme,
                                      .key = key,
                                      .key_size = scheme->key_bytes,
                                      .workspace = allocate(scheme->workspace_min),
                                      .workspace_size = scheme->workspace_min};
    uint8_t *digest = allocate(scheme->key_digest_bytes);
    const int result = perk_sig_key_digest(&request, digest, scheme->key_digest_bytes);
    return result == PERK_OK ? digest : NULL;
}

const char *describe_openssl_key(const openssl_key *key) {
    static const char *const kinds[] = {
        [OPENSSL_REQUEST] = "a certificate request",
        [OPENSSL_CERTIFICATE] = "a certificate",
        [OPENSSL_DAMAGED] = "a damaged or cut public key in PEM or DER",
        [OPENSSL_SEVERAL_KEYS] = "more than one public key",
        [OPENSSL_ENCRYPTED_KEY] = "an encrypted secret key",
        [OPENSSL_SECRET_KEY] = "a secret key",
        [OPENSSL_STRONGSWAN_SECRET_KEY] = "a secret key of strongSwan's",
    };
    const char *algorithm = key->scheme ? key->scheme->name : key->algorithm;
    return algorithm ? concatenate("a public key for ", algorithm) : kinds[key->kind];
}

static const char *way_to_public_key(openssl_kind kind) {
    if (kind == OPENSSL_REQUEST) return "'openssl req -pubkey -noout' writes its public key";
    if (kind == OPENSSL_CERTIFICATE) return "'openssl x509 -pubkey -noout' writes its public key";
    if (kind == OPENSSL_OTHER_ALGORITHM)
        return "'perk list --all' shows what this command verifies";
    if (kind == OPENSSL_STRONGSWAN_SECRET_KEY) return "'pki --pub' writes its public key";
    if (kind >= OPENSSL_ENCRYPTED_KEY) return "'openssl pkey -pubout' writes its public key";
    return "a key file holds one whole key";
}

static key_file from_openssl(const arguments *given, const input *in, const openssl_key *key) {
    if (!given->public_key) {
        const int can_sign =
            key->kind == OPENSSL_STRONGSWAN_SECRET_KEY || (key->scheme && signer_of(key->scheme));
        fail(in->name, "is %s, but 'perk %s' needs a secret key from 'perk keygen'%s",
             describe_openssl_key(key), given->command,
             can_sign ? ""
                      : "; with OpenSSL's keys, sign with 'openssl pkeyutl -sign' and get the "
                        "public key with 'openssl pkey -pubout'");
    }
    if (!key->scheme)
        fail(in->name, "is %s; %s", describe_openssl_key(key), way_to_public_key(key->kind));
    return (key_file){key->scheme, KEY_PUBLIC, key->scheme->key_bytes, key->key};
}

static const char *advise_import(size_t size) {
    const perk_sig *scheme;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++)
        if (size == scheme->key_bytes) return "; if it is a raw public key, use 'perk import'";
    return "";
}

/* As by `openssl enc` or by age, each in bytes or as text. */
static int is_encrypted(const uint8_t *text, size_t size) {
    static const char *const starts[] = {"Salted__", "U2FsdGVkX1", "age-encryption.org/",
                                         "-----BEGIN AGE ENCRYPTED FILE-----"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (size >= strlen(starts[i]) && memcmp(text, starts[i], strlen(starts[i])) == 0) return 1;
    return 0;
}

/* The file's start tells its format, and with that how much of it may be read. */
static key_file read_key(const arguments *given, const input *in) {
    size_t size, line;
    const uint8_t *text = input_load(in, &size, KEY_FILE_READ_BYTES);
    const size_t limit = key_file_limit(text, size);
    const int has_title = key_file_has_title(text, size);
    if (size > KEY_FILE_READ_BYTES)
        text = input_load_more(in, text, &size, has_title ? limit : OPENSSL_READ_BYTES);
    uint8_t *room = allocate(size + 1);
    if (!has_title) {
        const openssl_key key = openssl_key_parse(room, text, size);
        if (key.scheme) input_require_size(in, size, OPENSSL_READ_BYTES, "a key file");
        if (key.kind != OPENSSL_NONE) return from_openssl(given, in, &key);
    }
    const char *advice = !has_title && given->public_key ? advise_import(size) : "";
    if (size > limit && *advice) fail(in->name, "not a key file%s", advice);
    if (!has_title && is_encrypted(text, size))
        fail(in->name, "is encrypted; decrypt it into a pipe, and name that as '-'");
    key_file key;
    const key_file_error error = key_file_parse(&key, room, &line, text, size);
    /* The limit is unknown if the heading is at fault, so that comes first. */
    if (!has_title || !error || error > KEY_FILE_NEVER_SECRET || !line)
        input_require_size(in, size, limit, "a key file");
    if (error && line) fail(in->name, "line %zu: %s%s", line, key_file_strerror(error), advice);
    if (error) fail(in->name, "%s%s", key_file_strerror(error), advice);
    return key;
}

const key_file *load_key(const arguments *given, key_kind kind) {
    const input in = input_open(kind == KEY_SECRET ? given->secret_key : given->public_key);
    key_file *key = allocate(sizeof *key);
    *key = read_key(given, &in);
    warn_if_broken(key->scheme);
    if (key->kind == KEY_PUBLIC && !digest_of_key(key->scheme, key->bytes))
        fail(in.name, "damaged key: it is not a valid encoding");
    if (kind == KEY_SECRET) require_signer(key->scheme, in.name);
    if (key->kind != kind) {
        fail(in.name, "is a %s key, but 'perk %s' needs the %s key", key_kind_name(key->kind),
             given->command, key_kind_name(kind));
    }
    if (kind == KEY_SECRET && !public_key_of(key))
        fail(in.name,
             "damaged key: it is not a valid encoding, or its parts do not belong together");
    const perk_sig *wanted = given->scheme ? load_scheme(given->scheme) : key->scheme;
    if (wanted != key->scheme && wanted != twin_of(key->scheme))
        fail(in.name, "is a key for %s, not for %s", key->scheme->name, given->scheme);
    key->scheme = wanted;
    return key;
}

void save_key(output *out, const perk_sig *scheme, key_kind kind, const uint8_t *bytes) {
    const key_file key = {scheme, kind, key_bytes_for(scheme, kind), bytes};
    char *text = allocate(KEY_FILE_TEXT_BYTES(key.size));
    size_t length = key_file_format(text, &key);
    if (length == 0) fail(scheme->name, "%s", perk_strerror(PERK_ERR_KEY));
    output_write(out, text, length);
}
