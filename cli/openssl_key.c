#include "openssl_key.h"

#include "text.h"

static openssl_key just(openssl_kind kind) {
    return (openssl_key){.kind = kind};
}

static openssl_key other_algorithm(const char *name) {
    return (openssl_key){.kind = OPENSSL_OTHER_ALGORITHM, .algorithm = name};
}

/* ---- DER ---- */

enum { INTEGER = 2, BIT_STRING, OCTET_STRING, OID = 6, SEQUENCE = 0x30, EXPLICIT_0 = 0xA0 };

typedef struct {
    unsigned tag; /* 0 if there is no element */
    const uint8_t *bytes;
    size_t size;
    int is_cut; /* it states a larger size than is there */
} element;

/* Takes the first element out of a container. */
static element take_element(element *from) {
    if (from->size < 2) return (element){0};
    size_t size = from->bytes[1], at = 2;
    if (size >= 0x80) {
        const size_t end = at + (size - 0x80);
        if (end > from->size || end > at + 3) return (element){0};
        for (size = 0; at < end; at++) size = size << 8 | from->bytes[at];
    }
    const size_t left = from->size - at;
    const element first = {from->bytes[0], from->bytes + at, size > left ? left : size,
                           size > left};
    from->bytes += at + first.size;
    from->size -= at + first.size;
    return first;
}

#define NIST_SIGNATURES "\x60\x86\x48\x01\x65\x03\x04\x03"      /* 2.16.840.1.101.3.4.3 */
#define STRONGSWAN_BLISS "\x2B\x06\x01\x04\x01\x82\xA0\x2A\x05" /* 1.3.6.1.4.1.36906.5 */

static int starts_with(element oid, const char *arcs) {
    return oid.size >= strlen(arcs) && memcmp(oid.bytes, arcs, strlen(arcs)) == 0;
}

static const char *algorithm_name(element oid) {
    static const struct {
        const char *arcs, *name;
    } known[] = {
        {"\x2A\x86\x48\x86\xF7\x0D\x01\x01", "RSA"},
        {"\x2A\x86\x48\x86\xF7\x0D\x01\x03", "Diffie-Hellman"},
        {"\x2A\x86\x48\xCE\x3E\x02", "Diffie-Hellman"},
        {"\x2A\x86\x48\xCE\x38\x04", "DSA"},
        {"\x2A\x86\x48\xCE\x3D\x02", "EC"},
        {"\x2B\x65\x6E", "X25519"},
        {"\x2B\x65\x6F", "X448"},
        {"\x2B\x65\x70", "Ed25519"},
        {"\x2B\x65\x71", "Ed448"},
        {"\x60\x86\x48\x01\x65\x03\x04\x04", "ML-KEM"},
        {STRONGSWAN_BLISS, "a set of BLISS other than the first"},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (starts_with(oid, known[i].arcs)) return known[i].name;
    return "an unknown algorithm";
}

static int is_nist_oid(element algorithm, const perk_sig *scheme) {
    const element oid = take_element(&algorithm);
    return scheme->nist_oid && oid.size == sizeof NIST_SIGNATURES &&
           starts_with(oid, NIST_SIGNATURES) && oid.bytes[oid.size - 1] == scheme->nist_oid;
}

/* The scheme of an AlgorithmIdentifier, and the size that this has with nothing added. */
static const perk_sig *identify(element algorithm, size_t *size) {
    catalog_entry entry;
    for (size_t i = 0; (entry = catalog_at(i)).scheme; i++) {
        *size = 2 + sizeof NIST_SIGNATURES;
        if (is_nist_oid(algorithm, entry.scheme)) break;
        for (const perk_sig_algorithm *own = entry.family->algorithms; own && own->scheme; own++) {
            *size = strlen(own->identifier);
            if (starts_with(algorithm, own->identifier)) return own->scheme;
        }
    }
    return entry.scheme;
}

/* The bytes before the content of an element, in the one form that DER allows. */
static size_t header_bytes(size_t content) {
    size_t bytes = 2;
    for (content = content < 0x80 ? 0 : content; content; content >>= 8) bytes++;
    return bytes;
}

/* A SubjectPublicKeyInfo. Only one with no further parameters, no longer form of a length and
 * nothing after it has the least size. */
static openssl_key public_key(element algorithm, element bits, size_t file_size) {
    size_t algorithm_size = 0;
    const perk_sig *scheme = identify(algorithm, &algorithm_size);
    if (!scheme) return other_algorithm(algorithm_name(take_element(&algorithm)));
    const size_t content = 2 + algorithm_size + header_bytes(bits.size) + bits.size;
    if (bits.is_cut || bits.size != 1 + scheme->key_bytes || bits.bytes[0] != 0 ||
        file_size != header_bytes(content) + content)
        return just(OPENSSL_DAMAGED);
    return (openssl_key){.kind = OPENSSL_PUBLIC_KEY, .scheme = scheme, .key = bits.bytes + 1};
}

/* Each kind is a sequence, and shows in its first two elements and the first two of the first. */
static openssl_key parse_der(const uint8_t *bytes, size_t size) {
    element file = {.bytes = bytes, .size = size}, whole = take_element(&file);
    if (whole.tag != SEQUENCE) return just(OPENSSL_NONE);
    element first = take_element(&whole);
    const element second = take_element(&whole);

    if (first.tag == INTEGER) {
        /* The version of PKCS #8 or #12, PKCS #1 or SEC 1; or else a modulus. */
        if (first.size == 1 && first.bytes[0] <= 3 &&
            (second.tag == SEQUENCE || second.tag == INTEGER || second.tag == OCTET_STRING))
            return just(OPENSSL_SECRET_KEY);
        if (second.tag == INTEGER && first.size >= 64 && second.size <= 8 && !whole.is_cut)
            return other_algorithm("RSA");
    }
    if (first.tag == OID && starts_with(first, STRONGSWAN_BLISS))
        return just(OPENSSL_STRONGSWAN_SECRET_KEY);
    if (first.tag != SEQUENCE) return just(OPENSSL_NONE);
    const element algorithm = first;
    const element lead = take_element(&first);
    element next = take_element(&first);
    if (lead.tag == OID && second.tag == BIT_STRING) {
        const openssl_key key = public_key(algorithm, second, size);
        return key.scheme && whole.is_cut ? just(OPENSSL_DAMAGED) : key;
    }
    if (lead.tag == OID && second.tag == OCTET_STRING) return just(OPENSSL_ENCRYPTED_KEY);
    if (lead.tag == EXPLICIT_0 && next.tag == INTEGER) return just(OPENSSL_CERTIFICATE);
    /* A certificate of version 1 goes on with an algorithm, and a request with a name. */
    if (lead.tag == INTEGER && next.tag == SEQUENCE)
        return just(take_element(&next).tag == OID ? OPENSSL_CERTIFICATE : OPENSSL_REQUEST);
    return just(OPENSSL_NONE);
}

/* ---- PEM, once all its blanks and line ends are gone ---- */

/* Decodes in place. Only public keys come here. */
static openssl_key parse_base64(char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t count = strspn(text, digits);
    const char *end = text + count + strspn(text + count, "=");
    if (strstr(end, "-----ENDPUBLICKEY-----") != end) return just(OPENSSL_DAMAGED);
    uint8_t *out = (uint8_t *)text;
    size_t size = 0;
    unsigned held = 0, bits = 0;
    for (size_t i = 0; i < count; i++) {
        held = (held << 6 | (unsigned)(strchr(digits, text[i]) - digits)) & 0xFFF;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        out[size++] = (uint8_t)(held >> bits);
    }
    const openssl_key key = parse_der(out, size);
    return key.kind == OPENSSL_NONE ? just(OPENSSL_DAMAGED) : key;
}

static openssl_key parse_block(const char *label, char *body) {
    if (strcmp(label, "PUBLICKEY") == 0) return parse_base64(body);
    if (strstr(label, "ENCRYPTEDPRIVATEKEY")) return just(OPENSSL_ENCRYPTED_KEY);
    if (strstr(label, "BLISSPRIVATEKEY")) return just(OPENSSL_STRONGSWAN_SECRET_KEY);
    if (strstr(label, "PRIVATEKEY")) return just(OPENSSL_SECRET_KEY);
    if (strstr(label, "RSAPUBLICKEY")) return other_algorithm("RSA");
    if (strstr(label, "PUBLICKEY")) return other_algorithm("another program");
    if (strstr(label, "CERTIFICATEREQUEST")) return just(OPENSSL_REQUEST);
    return just(strstr(label, "CERTIFICATE") ? OPENSSL_CERTIFICATE : OPENSSL_NONE);
}

static int claims_to_be_public(openssl_kind kind) {
    return kind >= OPENSSL_OTHER_ALGORITHM && kind <= OPENSSL_PUBLIC_KEY;
}

static openssl_key parse_pem(char *text) {
    static const char begin[] = "-----BEGIN", dashes[] = "-----";
    openssl_key found = just(OPENSSL_NONE);
    for (char *next = strstr(text, begin); next;) {
        char *label = next + strlen(begin), *body = strstr(label, dashes);
        if (!body) break;
        if (strncmp(body, begin, strlen(begin)) == 0) { /* the first was only quoted */
            next = body;
            continue;
        }
        *body = '\0';
        body += strlen(dashes);
        next = strstr(body, begin);
        const openssl_key block = parse_block(label, body);
        if (claims_to_be_public(found.kind) && claims_to_be_public(block.kind))
            found = just(OPENSSL_SEVERAL_KEYS);
        if (block.kind > found.kind) found = block;
    }
    return found;
}

openssl_key openssl_key_parse(uint8_t *room, const uint8_t *file, size_t size) {
    const openssl_key key = parse_der(file, size);
    /* Firmware may hold a certificate's text, and is no key file for that. */
    if (key.kind != OPENSSL_NONE || !text_without_blanks((char *)room, file, size)) return key;
    return parse_pem((char *)room);
}
