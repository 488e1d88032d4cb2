#include "pkcs8.h"

#include <openssl/asn1t.h>

#include "encoding.h"

#define UNUSED_BITS 7 /* of a bit string's flags */

typedef struct {
    ASN1_OCTET_STRING *seed, *expanded;
} both_parts;

enum { SEED, EXPANDED, BOTH };

typedef struct {
    int type;
    union {
        ASN1_OCTET_STRING *part;
        both_parts *both;
    } value;
} ml_dsa_key;

/* clang-format off */
ASN1_SEQUENCE(pkcs8) = {
    ASN1_EMBED(pkcs8, version, INT32),
    ASN1_SIMPLE(pkcs8, algorithm, X509_ALGOR),
    ASN1_SIMPLE(pkcs8, secret, ASN1_OCTET_STRING),
    ASN1_IMP_SET_OF_OPT(pkcs8, attributes, X509_ATTRIBUTE, 0),
    ASN1_IMP_OPT(pkcs8, public_key, ASN1_BIT_STRING, 1),
} static_ASN1_SEQUENCE_END(pkcs8)

ASN1_SEQUENCE(both_parts) = {
    ASN1_SIMPLE(both_parts, seed, ASN1_OCTET_STRING),
    ASN1_SIMPLE(both_parts, expanded, ASN1_OCTET_STRING),
} static_ASN1_SEQUENCE_END(both_parts)

ASN1_CHOICE(ml_dsa_key) = {
    [SEED] = ASN1_IMP(ml_dsa_key, value.part, ASN1_OCTET_STRING, 0),
    [EXPANDED] = ASN1_SIMPLE(ml_dsa_key, value.part, ASN1_OCTET_STRING),
    [BOTH] = ASN1_SIMPLE(ml_dsa_key, value.both, both_parts),
} static_ASN1_CHOICE_END(ml_dsa_key)

const ASN1_ITEM *pkcs8_item(void) {
    return ASN1_ITEM_rptr(pkcs8);
}
/* clang-format on */

static raw_file bytes_of(const ASN1_STRING *string) {
    return copy_of(ASN1_STRING_get0_data(string), (size_t)ASN1_STRING_length(string));
}

const char *pkcs8_split(pkcs8_parts *parts, const pkcs8 *key) {
    if (key->version != 0 && key->version != 1) return "PKCS #8 has no such version";
    if (key->public_key && key->public_key->flags & UNUSED_BITS)
        return "its public key does not end on a whole byte";
    if (key->public_key) parts->public_key = bytes_of(key->public_key);

    const raw_file der = bytes_of(key->secret);
    const uint8_t *end = der.bytes;
    ASN1_VALUE *value = ASN1_item_d2i(NULL, &end, (long)der.size, ASN1_ITEM_rptr(ml_dsa_key));
    const ml_dsa_key *form = end == der.bytes + der.size ? (ml_dsa_key *)value : NULL;
    const int type = form ? form->type : -1;
    if (type == SEED) parts->seed = bytes_of(form->value.part);
    if (type == EXPANDED) parts->expanded = bytes_of(form->value.part);
    if (type == BOTH) {
        parts->seed = bytes_of(form->value.both->seed);
        parts->expanded = bytes_of(form->value.both->expanded);
    }
    ASN1_item_free(value, ASN1_ITEM_rptr(ml_dsa_key));
    return type < 0 ? "it has none of the three forms of RFC 9881" : NULL;
}

raw_file pkcs8_join(X509_ALGOR *algorithm, const uint8_t *part, size_t size, int is_seed) {
    raw_file der = {0};
    ASN1_OCTET_STRING *string = ASN1_OCTET_STRING_new();
    ml_dsa_key form = {is_seed ? SEED : EXPANDED, {string}};
    pkcs8 key = {.algorithm = algorithm};
    if (string && ASN1_OCTET_STRING_set(string, part, (int)size) &&
        ASN1_item_pack(&form, ASN1_ITEM_rptr(ml_dsa_key), &key.secret))
        der = der_of(&key, pkcs8_item());
    ASN1_OCTET_STRING_free(string);
    ASN1_OCTET_STRING_free(key.secret);
    return der;
}
