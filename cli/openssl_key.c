#include "openssl_key.h"

#include <fnmatch.h>
#include <openssl/err.h>
#include <openssl/pkcs12.h>

#include "encoding.h"
#include "process.h"

#define NIST_SIGNATURES "2.16.840.1.101.3.4.3."
#define PKCS5 "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x05" /* how its identifiers start */
#define NAME_BYTES 128
#define SHORTEST_RSA_BITS 768 /* an ECDSA signature is two numbers too, but shorter ones */

/* ---- Algorithms ---- */

static const char *oid_text(const ASN1_OBJECT *oid, int as_numbers) {
    char *text = allocate(NAME_BYTES);
    OBJ_obj2txt(text, NAME_BYTES, oid, as_numbers);
    return text;
}

/* For what we do not verify. The table has what libcrypto 3.0 knows by no name, or an odd one. */
static const char *foreign_name(const ASN1_OBJECT *oid) {
    static const struct {
        const char *pattern, *name;
    } known[] = {{"1.2.840.113549.1.1.*", "RSA"},
                 {"1.2.840.10045.2.*", "EC"},
                 {"2.16.840.1.101.3.4.4.*", "ML-KEM"},
                 {NIST_SIGNATURES "3[2-4]", "HashML-DSA, which has a pre-hash"},
                 {NIST_SIGNATURES "3[5-9]", "HashSLH-DSA, which has a pre-hash"},
                 {NIST_SIGNATURES "4[0-6]", "HashSLH-DSA, which has a pre-hash"},
                 {"1.3.9999.3.*", "an early or hybrid form of Falcon"},
                 {"1.3.6.1.4.1.36906.5.*", "a set of BLISS other than the first"}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (fnmatch(known[i].pattern, oid_text(oid, 1), 0) == 0) return known[i].name;
    return oid_text(oid, 0);
}

static const char *nist_oid_text(const perk_sig *scheme) {
    char *text = allocate(NAME_BYTES);
    (void)snprintf(text, NAME_BYTES, NIST_SIGNATURES "%d", scheme->nist_oid);
    return text;
}

static openssl_key identify(openssl_kind kind, const X509_ALGOR *algorithm) {
    openssl_key key = {.kind = kind};
    const char *oid = oid_text(algorithm->algorithm, 1);
    unsigned char *der = NULL;
    const int size = i2d_X509_ALGOR(algorithm, &der);
    catalog_entry entry;
    for (size_t i = 0; (entry = catalog_at(i)).scheme; i++) {
        if (entry.scheme->nist_oid && strcmp(oid, nist_oid_text(entry.scheme)) == 0)
            key.scheme = entry.scheme;
        for (const perk_sig_algorithm *own = entry.family->algorithms; own && own->scheme; own++) {
            const size_t length = strlen(own->identifier); /* after a head of two bytes */
            if (size == (int)(2 + length) && memcmp(der + 2, own->identifier, length) == 0)
                key.scheme = own->scheme;
        }
    }
    OPENSSL_free(der);
    if (key.scheme && key.scheme->nist_oid && algorithm->parameter)
        key.fault = "its algorithm takes no parameters";
    key.algorithm = key.scheme ? key.scheme->name : foreign_name(algorithm->algorithm);
    return key;
}

/* ---- DER ---- */

/* What DER that libcrypto cannot read was meant to be, by the start of its outer sequence. A cut
 * key, or a secret one in another form than PKCS #8, must be named too, and never overwritten. */
static openssl_key key_by_start(const uint8_t *der, size_t size) {
    static const char cut[] =
        "bad encoding"; /* for the forms that libcrypto reads if they are whole */
    static const struct {
        const char *start; /* with ? for any byte */
        openssl_kind kind;
        const char *fault;
    } starts[] = {
        {"\x02\x01?\x30?\x06", OPENSSL_SECRET_KEY, cut}, /* PKCS #8 */
        {"\x02\x01?\x30", OPENSSL_SECRET_KEY, NULL},     /* PKCS #12 */
        {"\x02\x01?\x02", OPENSSL_SECRET_KEY, NULL},     /* PKCS #1 */
        {"\x02\x01?\x04", OPENSSL_SECRET_KEY, NULL},     /* SEC 1 */
        {"\x06\x0b\x2b\x06\x01\x04\x01\x82\xa0\x2a\x05", OPENSSL_STRONGSWAN_SECRET_KEY, NULL},
        {"\x30?" PKCS5, OPENSSL_ENCRYPTED_KEY, cut},
        {"\x30\x81?" PKCS5, OPENSSL_ENCRYPTED_KEY, cut},
        {"\x30?\x06", OPENSSL_PUBLIC_KEY, cut},
        {"\x30\x82??\xa0\x03", OPENSSL_CERTIFICATE, cut}};
    if (size < 2 || der[0] != (V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE) || der[1] > 0x83)
        return (openssl_key){0};
    const size_t head = der[1] < 0x80 ? 2 : 2U + der[1] - 0x80;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        const char *c = starts[i].start;
        for (size_t at = head; *c && at < size && (*c == '?' || (uint8_t)*c == der[at]); at++) c++;
        if (!*c) return (openssl_key){.kind = starts[i].kind, .fault = starts[i].fault};
    }
    return (openssl_key){0};
}

static openssl_key public_key(openssl_kind kind, const X509_PUBKEY *info) {
    const unsigned char *bytes;
    int size;
    X509_ALGOR *algorithm;
    X509_PUBKEY_get0_param(NULL, &bytes, &size, &algorithm, info);
    openssl_key key = identify(kind, algorithm);
    if (!key.scheme || key.fault) return key;
    if ((size_t)size != key.scheme->key_bytes) key.fault = "its length does not fit its algorithm";
    /* libcrypto clears the bits that the byte before the key calls unused, and does not say so. */
    unsigned char *der = NULL;
    const int whole = i2d_X509_PUBKEY(info, &der);
    if (whole <= size || der[whole - size - 1]) key.fault = "it does not end on a whole byte";
    OPENSSL_free(der);
    if (!key.fault) key.key = memcpy(allocate((size_t)size), bytes, (size_t)size);
    return key;
}

static openssl_key secret_key(const pkcs8 *value) {
    openssl_key key = identify(OPENSSL_SECRET_KEY, value->algorithm);
    if (key.scheme && !key.fault && has_pkcs8(key.scheme))
        key.fault = pkcs8_split(&key.secret, value);
    ERR_clear_error();
    return key;
}

/* `value` is what libcrypto has read for that kind. */
static openssl_key key_in(openssl_kind kind, void *value) {
    if (kind == OPENSSL_PUBLIC_KEY) return public_key(kind, value);
    if (kind == OPENSSL_CERTIFICATE) return public_key(kind, X509_get_X509_PUBKEY(value));
    if (kind == OPENSSL_SECRET_KEY) return secret_key(value);
    if (kind == OPENSSL_ENCRYPTED_KEY)
        return (openssl_key){.kind = kind, .encrypted = der_of(value, ASN1_ITEM_rptr(X509_SIG))};
    return (openssl_key){.kind = kind};
}

static openssl_key parse_der(const uint8_t *der, size_t size) {
    const ASN1_ITEM *const items[OPENSSL_STRONGSWAN_SECRET_KEY] = {
        [OPENSSL_REQUEST] = ASN1_ITEM_rptr(X509_REQ),
        [OPENSSL_CERTIFICATE] = ASN1_ITEM_rptr(X509),
        [OPENSSL_PUBLIC_KEY] = ASN1_ITEM_rptr(X509_PUBKEY),
        [OPENSSL_ENCRYPTED_KEY] = ASN1_ITEM_rptr(X509_SIG),
        [OPENSSL_SECRET_KEY] = pkcs8_item()};
    openssl_key key = key_by_start(der, size);
    for (openssl_kind kind = OPENSSL_NONE; kind <= OPENSSL_SECRET_KEY; kind++) {
        if (!items[kind]) continue;
        const uint8_t *end = der;
        ASN1_VALUE *value = ASN1_item_d2i(NULL, &end, (long)size, items[kind]);
        const char *fault = libcrypto_fault();
        if (!value && kind == key.kind && key.fault) key.fault = fault;
        if (!value) continue;
        key = key_in(kind, value);
        ASN1_item_free(value, items[kind]);
        if (kind < OPENSSL_PUBLIC_KEY || end == der + size) return key;
        return (openssl_key){.kind = kind, .fault = "bytes follow it"};
    }
    EVP_PKEY *rsa = key.kind ? NULL : d2i_PublicKey(EVP_PKEY_RSA, NULL, &der, (long)size);
    if (rsa && EVP_PKEY_get_bits(rsa) >= SHORTEST_RSA_BITS)
        key = (openssl_key){.kind = OPENSSL_PUBLIC_KEY, .algorithm = "RSA"};
    EVP_PKEY_free(rsa);
    ERR_clear_error();
    return key;
}

openssl_key openssl_key_decrypt(const openssl_key *key, const raw_file *passphrase) {
    const uint8_t *der = key->encrypted.bytes;
    X509_SIG *sealed = d2i_X509_SIG(NULL, &der, (long)key->encrypted.size);
    const X509_ALGOR *cipher = NULL;
    const ASN1_OCTET_STRING *text = NULL;
    if (sealed) X509_SIG_get0(sealed, &cipher, &text);
    unsigned char *bytes = NULL;
    int size = 0;
    openssl_key plain = {0};
    if (sealed &&
        PKCS12_pbe_crypt(cipher, (const char *)passphrase->bytes, (int)passphrase->size,
                         ASN1_STRING_get0_data(text), ASN1_STRING_length(text), &bytes, &size, 0)) {
        plain = parse_der(bytes, (size_t)size);
        OPENSSL_free(bytes);
        /* One wrong passphrase in 256 leaves a right padding. */
        if (plain.kind != OPENSSL_SECRET_KEY || !plain.algorithm) plain = (openssl_key){0};
    } else if (ERR_GET_REASON(ERR_peek_last_error()) != PKCS12_R_PKCS12_CIPHERFINAL_ERROR) {
        plain = (openssl_key){.kind = OPENSSL_ENCRYPTED_KEY, .fault = libcrypto_fault()};
    }
    X509_SIG_free(sealed);
    ERR_clear_error();
    return plain;
}

/* ---- PEM ---- */

/* The label counts where the content cannot be read. */
static openssl_key parse_block(const pem_block *block) {
    static const struct {
        const char *words;
        openssl_kind kind;
    } labels[] = {{"ENCRYPTEDPRIVATEKEY", OPENSSL_ENCRYPTED_KEY},
                  {"BLISSPRIVATEKEY", OPENSSL_STRONGSWAN_SECRET_KEY},
                  {"PRIVATEKEY", OPENSSL_SECRET_KEY},
                  {"PUBLICKEY", OPENSSL_PUBLIC_KEY},
                  {"CERTIFICATEREQUEST", OPENSSL_REQUEST},
                  {"CERTIFICATE", OPENSSL_CERTIFICATE},
                  {"", OPENSSL_NONE}};
    size_t i = 0;
    while (!strstr(block->label, labels[i].words)) i++;
    openssl_key key = {.kind = labels[i].kind};
    if (key.kind == OPENSSL_NONE) return key;
    const openssl_key content = parse_der(block->bytes, block->size);
    if (content.kind >= key.kind) return content;
    const int is_pkcs8 =
        key.kind == OPENSSL_ENCRYPTED_KEY || strcmp(block->label, "PRIVATEKEY") == 0;
    if (key.kind != OPENSSL_PUBLIC_KEY && key.kind != OPENSSL_CERTIFICATE && !is_pkcs8) return key;
    if (key.kind == OPENSSL_PUBLIC_KEY && strcmp(block->label, "PUBLICKEY") != 0) {
        key.algorithm = "another program";
    } else {
        key.fault = block->fault ? block->fault : "its content is not what its label says";
    }
    return key;
}

openssl_key openssl_key_parse(const raw_file *file) {
    /* Firmware may hold a certificate's text, and is no key file for that. */
    openssl_key found = parse_der(file->bytes, file->size);
    char *text = found.kind == OPENSSL_NONE ? text_without_blanks(file) : NULL;
    for (pem_block block; text && pem_next(&text, &block);) {
        const openssl_key key = parse_block(&block);
        if (key.kind == found.kind && key.kind == OPENSSL_PUBLIC_KEY)
            found = (openssl_key){.kind = OPENSSL_SEVERAL_KEYS};
        if (key.kind == found.kind && key.kind == OPENSSL_CERTIFICATE)
            found = (openssl_key){.kind = OPENSSL_SEVERAL_CERTIFICATES};
        if (key.kind >= OPENSSL_ENCRYPTED_KEY && found.kind >= OPENSSL_ENCRYPTED_KEY)
            found = (openssl_key){.kind = OPENSSL_SEVERAL_SECRET_KEYS};
        if (key.kind > found.kind) found = key;
    }
    return found;
}

/* ---- Writing ---- */

static raw_file public_key_der(const X509_ALGOR *algorithm, const key_file *key) {
    raw_file der = {0};
    X509_PUBKEY *info = X509_PUBKEY_new();
    unsigned char *bytes = OPENSSL_memdup(key->bytes, key->size);
    if (info && bytes &&
        X509_PUBKEY_set0_param(info, OBJ_dup(algorithm->algorithm), V_ASN1_UNDEF, NULL, bytes,
                               (int)key->size)) {
        bytes = NULL; /* which `info` owns now */
        der = der_of(info, ASN1_ITEM_rptr(X509_PUBKEY));
    }
    OPENSSL_free(bytes);
    X509_PUBKEY_free(info);
    return der;
}

const char *openssl_key_format(const key_file *key) {
    X509_ALGOR algorithm = {.algorithm = OBJ_txt2obj(nist_oid_text(key->scheme), 1)};
    if (!algorithm.algorithm) return NULL;
    const int is_public = key->kind == KEY_PUBLIC;
    const int is_seed = key->size == perk_sig_seed_bytes(signer_of(key->scheme));
    const raw_file der = is_public ? public_key_der(&algorithm, key)
                                   : pkcs8_join(&algorithm, key->bytes, key->size, is_seed);
    ASN1_OBJECT_free(algorithm.algorithm);
    return pem_format(is_public ? "PUBLIC KEY" : "PRIVATE KEY", &der);
}
