#include "keys.h"

#include "encoding.h"
#include "passphrase.h"
#include "pkcs8_key.h"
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

/* ---- Saying what a file is ---- */

static const struct {
    const char *name, *way_to_key;
} kinds[] = {
    [OPENSSL_REQUEST] = {"certificate request", "'openssl req -pubkey -noout' writes its key"},
    [OPENSSL_CERTIFICATE] = {"certificate", "'perk import' takes its key"},
    [OPENSSL_SEVERAL_CERTIFICATES] = {"chain of certificates", "'openssl x509' writes the first"},
    [OPENSSL_PUBLIC_KEY] = {"public key", NULL},
    [OPENSSL_SEVERAL_KEYS] = {"file of several public keys", "give each a file of its own"},
    [OPENSSL_ENCRYPTED_KEY] = {"secret key, encrypted",
                               "'openssl pkey -pubout' writes its public key"},
    [OPENSSL_SECRET_KEY] = {"secret key", "'openssl pkey -pubout' writes its public key"},
    [OPENSSL_STRONGSWAN_SECRET_KEY] = {"secret key of strongSwan's",
                                       "'pki --pub' writes its public key"},
    [OPENSSL_SEVERAL_SECRET_KEYS] = {"file of several secret keys", "give each a file of its own"},
};

const char *describe_openssl_key(const openssl_key *key) {
    const char *name = kinds[key->kind].name;
    if (key->fault) return formatted("a damaged or cut %s (%s)", name, key->fault);
    return key->algorithm ? formatted("a %s for %s", name, key->algorithm)
                          : concatenate("a ", name);
}

__attribute__((noreturn)) static void refuse(const char *name, const openssl_key *key) {
    const char *what = describe_openssl_key(key);
    if (key->fault) fail(name, "is %s", what);
    if (key->algorithm && !key->scheme && key->kind <= OPENSSL_PUBLIC_KEY)
        fail(name, "is %s; 'perk list' shows what this command verifies", what);
    if (key->kind == OPENSSL_SECRET_KEY && has_pkcs8(key->scheme))
        fail(name, "is %s; 'perk public-key' writes its public key", what);
    fail(name, "is %s; %s", what, kinds[key->kind].way_to_key);
}

/* As by `openssl enc`, age or `gpg --symmetric`, each in bytes or as text. */
static int is_encrypted(const raw_file *file) {
    static const char *const starts[] = {"Salted__",     "age-encryption.org/",
                                         "\x8c\x0d\x04", "-----BEGIN AGE ENCRYPTED FILE",
                                         "\xc3\x0d\x04", "-----BEGIN PGP MESSAGE"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (has_start(file, starts[i])) return 1;
    return 0;
}

int is_key_material(const raw_file *file) {
    const raw_file plain = decoded(file);
    return key_file_has_title(&plain) || is_encrypted(&plain) ||
           openssl_key_parse(&plain).kind != OPENSSL_NONE;
}

/* Bouncy Castle's raw Falcon key lacks the first byte, which holds log2(n) alone. Returns that byte
 * if a key of this size lacks it, or else 0. */
static uint8_t missing_header(const perk_sig *scheme, size_t size) {
    enum { FALCON_512_BYTES = 897 };
    if (size + 1 != scheme->key_bytes || strcmp(family_name(scheme), "falcon") != 0) return 0;
    return scheme->key_bytes == FALCON_512_BYTES ? 9 : 10;
}

/* Of each family, the first scheme whose raw public key has this size. */
static const char *schemes_that_fit(size_t size) {
    const char *names = NULL;
    catalog_entry entry, named = {0};
    for (size_t i = 0; (entry = catalog_at(i)).scheme; i++) {
        const perk_sig *scheme = entry.scheme;
        if (entry.family == named.family) continue;
        if (size != scheme->key_bytes && !missing_header(scheme, size)) continue;
        names = formatted("%s%s%s", names ? concatenate(names, " or ") : "", scheme->name,
                          size == scheme->key_bytes ? "" : " (without its first byte)");
        named = entry;
    }
    return names;
}

/* ---- Reading ---- */

/* The file's start tells its format, and with that how much of it may be read. */
static raw_file read_file(const char *path, size_t raw_limit) {
    const input in = input_open_unbuffered(path);
    raw_file file = input_load(&in, KEY_FILE_READ_BYTES);
    const size_t stated = key_file_limit(&file), limit = stated ? stated : raw_limit;
    if (!stated && key_file_has_title(&file)) return file; /* the fault in its heading is to tell */
    if (file.size > KEY_FILE_READ_BYTES) input_load_more(&in, &file, limit);
    input_require_size(&file, limit, "a key file");
    return decoded(&file);
}

/* What -k makes of PEM or DER. */
static key_file read_secret(const arguments *given, const char *name, openssl_key key,
                            const input *passphrase) {
    if (key.kind == OPENSSL_ENCRYPTED_KEY && !key.fault)
        key = pkcs8_key_unlock(name, &key, passphrase);
    const char *what = describe_openssl_key(&key);
    if (key.fault || key.kind == OPENSSL_SEVERAL_SECRET_KEYS) refuse(name, &key);
    if (has_pkcs8(key.scheme) && key.kind == OPENSSL_SECRET_KEY)
        return pkcs8_key_check(name, key.scheme, &key.secret);
    if (has_pkcs8(key.scheme))
        fail(name, "is %s, but 'perk %s' needs the secret key", what, given->command);
    const int can_sign =
        key.kind == OPENSSL_STRONGSWAN_SECRET_KEY || (key.scheme && signer_of(key.scheme));
    fail(name,
         "is %s, but 'perk %s' needs a secret key from 'perk keygen', or ML-DSA's in PKCS #8%s%s",
         what, given->command,
         can_sign ? "" : "; with OpenSSL's other keys, sign with 'openssl pkeyutl -sign -rawin'",
         can_sign ? "" : advise_image_steps(given));
}

static key_file read_key(const arguments *given, const raw_file *file, const input *passphrase) {
    const char *advice = "";
    if (!key_file_has_title(file)) {
        const openssl_key key = openssl_key_parse(file);
        if (key.kind != OPENSSL_NONE && !given->public_key)
            return read_secret(given, file->name, key, passphrase);
        if (key.key && key.kind == OPENSSL_PUBLIC_KEY)
            return (key_file){key.scheme, KEY_PUBLIC, key.scheme->key_bytes, key.key, key.key};
        if (key.kind != OPENSSL_NONE) refuse(file->name, &key);
        if (is_encrypted(file))
            fail(file->name, "is encrypted; decrypt it into a pipe, and name that as '-'");
        if (given->public_key && schemes_that_fit(file->size))
            advice = "; if it is a raw public key, use 'perk import'";
    }
    const size_t limit = key_file_limit(file);
    if (limit) input_require_size(file, limit, "a key file");
    key_file key;
    size_t line;
    const char *fault = key_file_parse(&key, &line, file);
    if (fault) fail(file->name, "%s%s%s", line ? formatted("line %zu: ", line) : "", fault, advice);
    return key;
}

/* Gives the key the scheme of -s, and checks its bytes. */
static const key_file *checked(const arguments *given, const char *name, key_file key) {
    admit_scheme(key.scheme, name);
    key.public_key = public_key_of(&key);
    if (!key.public_key)
        fail(name, "damaged key: it is not a valid encoding, or its parts do not belong together");
    if (key.kind == KEY_PUBLIC && !digest_of_key(key.scheme, key.bytes))
        fail(name, "damaged key: it is not a valid encoding for %s", key.scheme->name);
    const perk_sig *wanted = given->scheme ? load_scheme(given->scheme) : key.scheme;
    if (wanted != key.scheme && wanted != twin_of(key.scheme))
        fail(name, "is a key for %s, not for %s", key.scheme->name, given->scheme);
    key.scheme = wanted;
    return memcpy(allocate(sizeof key), &key, sizeof key);
}

const key_file *load_key(const arguments *given, key_kind kind) {
    const char *path = kind == KEY_SECRET ? given->secret_key : given->public_key;
    const input passphrase = passphrase_open(given);
    const raw_file file = read_file(path, OPENSSL_READ_BYTES);
    const key_file key = read_key(given, &file, &passphrase);
    if (kind == KEY_SECRET) require_signer(given, key.scheme, file.name);
    if (key.kind != kind) {
        fail(file.name, "is a %s key, but 'perk %s' needs the %s key", key_kind_name(key.kind),
             given->command, key_kind_name(kind));
    }
    return checked(given, file.name, key);
}

/* ---- Importing ---- */

static const uint8_t *raw_key(const raw_file *file, const perk_sig *scheme) {
    if (is_text(file)) fail(file->name, "is text, but no key in base64, hexadecimal or PEM");
    if (!scheme) fail(file->name, "is no key or certificate in PEM or DER, and a raw key needs -s");
    if (file->size == scheme->key_bytes) return file->bytes;
    uint8_t *whole = allocate(scheme->key_bytes);
    whole[0] = missing_header(scheme, file->size);
    if (whole[0]) return (uint8_t *)memcpy(whole + 1, file->bytes, file->size) - 1;

    /* Only where it signs does the command know how long a secret key is. */
    const char *others = schemes_that_fit(file->size);
    const char *cause = others ? concatenate("it may be a secret key, or a key for ", others)
                               : "it may be a secret key, or have a header";
    if (file->size == key_bytes_for(scheme, KEY_SECRET) ||
        file->size == perk_sig_secret_key_bytes(signer_of(scheme))) {
        cause = file->size < scheme->key_bytes || has_pkcs8(scheme)
                    ? "it is a secret key"
                    : formatted("it is a secret key, whose last %zu bytes are the public key",
                                perk_sig_key_bytes(scheme));
    }
    fail(file->name, "wrong length: a %s public key has %zu bytes, and this has %zu; %s",
         scheme->name, perk_sig_key_bytes(scheme), file->size, cause);
}

const key_file *load_key_to_import(const arguments *given) {
    const perk_sig *scheme = given->scheme ? load_scheme(given->scheme) : NULL;
    const raw_file file =
        read_file(given->file, OPENSSL_READ_BYTES + (scheme ? scheme->key_bytes : 0));
    if (key_file_has_title(&file)) {
        key_file key;
        size_t line;
        if (!key_file_parse(&key, &line, &file) && key.kind == KEY_SECRET)
            fail(file.name, "is a secret key file; 'perk public-key' writes its public key");
        fail(file.name, "is a key file already; -p takes it as it is");
    }
    /* Whatever the length, since a short raw key has that of many things. */
    openssl_key found = openssl_key_parse(&file);
    if (found.kind != OPENSSL_NONE && !found.key) refuse(file.name, &found);
    if (!found.key) found = (openssl_key){.scheme = scheme, .key = raw_key(&file, scheme)};
    const key_file *key = checked(
        given, file.name,
        (key_file){found.scheme, KEY_PUBLIC, found.scheme->key_bytes, found.key, found.key});
    if (found.kind == OPENSSL_CERTIFICATE)
        warn(file.name, "only the certificate's key is taken: no chain, date or use is checked");
    return key;
}

void save_key(output *out, const perk_sig *scheme, key_kind kind, const uint8_t *bytes) {
    output_text(
        out, key_file_format(&(key_file){scheme, kind, key_bytes_for(scheme, kind), bytes, NULL}));
}
