#include "openssl_key.h"

#include <fnmatch.h>
#include <openssl/err.h>
#include <openssl/x509.h>

#include "encoding.h"
#include "process.h"

#define NIST_SIGNATURES "2.16.840.1.101.3.4.3."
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

static openssl_key identify(openssl_kind kind, const X509_ALGOR *algorithm) {
    openssl_key key = {.kind = kind};
    const char *oid = oid_text(algorithm->algorithm, 1);
    unsigned char *der = NULL;
    const int size = i2d_X509_ALGOR(algorithm, &der);
    catalog_entry entry;
    for (size_t i = 0; (entry = catalog_at(i)).scheme; i++) {
        char nist[NAME_BYTES];
        (void)snprintf(nist, sizeof nist, NIST_SIGNATURES "%d", entry.scheme->nist_oid);
        if (entry.scheme->nist_oid && strcmp(oid, nist) == 0) key.scheme = entry.scheme;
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
static openssl_kind kind_by_start(const uint8_t *der, size_t size) {
    static const struct {
        const char *start; /* with ? for any byte */
        openssl_kind kind;
    } starts[] = {{"\x02\x01?\x30", OPENSSL_SECRET_KEY}, /* a version, as in PKCS #8 and #12 */
                  {"\x02\x01?\x02", OPENSSL_SECRET_KEY}, /* PKCS #1 */
                  {"\x02\x01?\x04", OPENSSL_SECRET_KEY}, /* SEC 1 */
                  {"\x06\x0b\x2b\x06\x01\x04\x01\x82\xa0\x2a\x05", OPENSSL_STRONGSWAN_SECRET_KEY},
                  {"\x30?\x06", OPENSSL_PUBLIC_KEY},
                  {"\x30\x82??\xa0\x03", OPENSSL_CERTIFICATE}};
    if (size < 2 || der[0] != (V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE) || der[1] > 0x83)
        return OPENSSL_NONE;
    const size_t head = der[1] < 0x80 ? 2 : 2U + der[1] - 0x80;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        const char *c = starts[i].start;
        for (size_t at = head; *c && at < size && (*c == '?' || (uint8_t)*c == der[at]); at++) c++;
        if (!*c) return starts[i].kind;
    }
    return OPENSSL_NONE;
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

/* `value` is what libcrypto has read for that kind. */
static openssl_key key_in(openssl_kind kind, void *value) {
    const X509_ALGOR *algorithm;
    if (kind == OPENSSL_PUBLIC_KEY) return public_key(kind, value);
    if (kind == OPENSSL_CERTIFICATE) return public_key(kind, X509_get_X509_PUBKEY(value));
    if (kind == OPENSSL_SECRET_KEY && PKCS8_pkey_get0(NULL, NULL, NULL, &algorithm, value))
        return identify(kind, algorithm);
    return (openssl_key){.kind = kind};
}

static openssl_key parse_der(const uint8_t *der, size_t size) {
    const ASN1_ITEM *const items[OPENSSL_STRONGSWAN_SECRET_KEY] = {
        [OPENSSL_REQUEST] = ASN1_ITEM_rptr(X509_REQ),
        [OPENSSL_CERTIFICATE] = ASN1_ITEM_rptr(X509),
        [OPENSSL_PUBLIC_KEY] = ASN1_ITEM_rptr(X509_PUBKEY),
        [OPENSSL_ENCRYPTED_KEY] = ASN1_ITEM_rptr(X509_SIG),
        [OPENSSL_SECRET_KEY] = ASN1_ITEM_rptr(PKCS8_PRIV_KEY_INFO)};
    openssl_key key = {.kind = kind_by_start(der, size)};
    for (openssl_kind kind = OPENSSL_NONE; kind <= OPENSSL_SECRET_KEY; kind++) {
        if (!items[kind]) continue;
        const uint8_t *end = der;
        ASN1_VALUE *value = ASN1_item_d2i(NULL, &end, (long)size, items[kind]);
        const char *fault = libcrypto_fault();
        if (!value && kind == key.kind && kind <= OPENSSL_PUBLIC_KEY) key.fault = fault;
        if (!value) continue;
        key = key_in(kind, value);
        ASN1_item_free(value, items[kind]);
        if (kind != OPENSSL_PUBLIC_KEY || end == der + size) return key;
        return (openssl_key){.kind = kind, .fault = "bytes follow it"};
    }
    EVP_PKEY *rsa = key.kind ? NULL : d2i_PublicKey(EVP_PKEY_RSA, NULL, &der, (long)size);
    if (rsa && EVP_PKEY_get_bits(rsa) >= SHORTEST_RSA_BITS)
        key = (openssl_key){.kind = OPENSSL_PUBLIC_KEY, .algorithm = "RSA"};
    EVP_PKEY_free(rsa);
    ERR_clear_error();
    return key;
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
    if (key.kind != OPENSSL_PUBLIC_KEY && key.kind != OPENSSL_CERTIFICATE) return key;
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
        if (key.kind > found.kind) found = key;
    }
    return found;
}
