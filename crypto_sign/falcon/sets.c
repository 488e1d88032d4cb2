/* Falcon's parameter sets (table 3.3 of the specification), each in its two forms. */
#include "../../common/base/bytes.h"
#include "../../common/base/source.h"
#include "../../common/verify/family.h"
#include "falcon.h"
#include "perk_sig_falcon.h"

#if PERK_WITH_FALCON

static const perk_falcon_set set_512 = {.bound = 34034726, .n = 512, .log_n = 9};
static const perk_falcon_set set_1024 = {.bound = 70265242, .n = 1024, .log_n = 10};

#define SHORTEST(n) (PERK_FALCON_HEAD_BYTES + (n)*PERK_FALCON_SHORTEST_CODE / 8)

/* A scheme is padded if its signatures have no slack. */
#define DESCRIBE(symbol, SIZES, text, n, is_padded)                                                \
    typedef char symbol##_has_room                                                                 \
        [PERK_FALCON_WORKSPACE_BYTES(n) + 7 <= SIZES##_VERIFY_WORKSPACE_MIN ? 1 : -1];             \
    const perk_sig perk_sig_##symbol = {                                                           \
        .verify = perk_falcon_verify,                                                              \
        .read_key = perk_falcon_read_key,                                                          \
        .parameters = &set_##n,                                                                    \
        .key_bytes = SIZES##_PUBLIC_KEY_BYTES,                                                     \
        .signature_bytes = SIZES##_SIGNATURE_BYTES,                                                \
        .workspace_min = SIZES##_VERIFY_WORKSPACE_MIN,                                             \
        .signature_slack = (is_padded) ? 0 : SIZES##_SIGNATURE_BYTES - SHORTEST(n),                \
        .head_bytes = PERK_FALCON_HEAD_BYTES,                                                      \
        .key_digest_bytes = SIZES##_KEY_DIGEST_BYTES,                                              \
        .name = {text}}

DESCRIBE(falcon_512, PERK_FALCON_512, "falcon-512", 512, 0);
DESCRIBE(falcon_1024, PERK_FALCON_1024, "falcon-1024", 1024, 0);
DESCRIBE(falcon_padded_512, PERK_FALCON_PADDED_512, "falcon-padded-512", 512, 1);
DESCRIBE(falcon_padded_1024, PERK_FALCON_PADDED_1024, "falcon-padded-1024", 1024, 1);

static size_t measure(const perk_sig *scheme, const uint8_t *bytes, size_t size) {
    const perk_falcon_set *set = scheme->parameters;
    const perk_sig_request request = {.scheme = scheme};
    perk_source source = {perk_memory_reader(bytes), PERK_FALCON_HEAD_BYTES, 1};
    perk_sig_input in = {.request = &request, .signature = &source};
    int16_t s2[1024 + PERK_FALCON_HEAD_BYTES];
    if (size < PERK_FALCON_HEAD_BYTES || bytes[0] != PERK_FALCON_SIGNATURE_HEADER + set->log_n)
        return 0;
    in.signature_left = perk_min(size, scheme->signature_bytes) - PERK_FALCON_HEAD_BYTES;
    return perk_falcon_read_s2(&in, s2, set->n) == UINT32_MAX || in.result ? 0 : source.position;
}

static const perk_sig *const schemes[] = {&perk_sig_falcon_512, &perk_sig_falcon_1024,
                                          &perk_sig_falcon_padded_512,
                                          &perk_sig_falcon_padded_1024};

/* 1.3.9999.3.x, as oqs-provider and Bouncy Castle write it. Bouncy Castle 1.78 has 6 and 9. */
#define OID(x) "\x06\x05\x2b\xce\x0f\x03" x
static const perk_sig_algorithm algorithms[] = {{&perk_sig_falcon_512, OID("\x06")},
                                                {&perk_sig_falcon_1024, OID("\x09")},
                                                {&perk_sig_falcon_512, OID("\x0b")},
                                                {&perk_sig_falcon_1024, OID("\x0e")},
                                                {&perk_sig_falcon_padded_512, OID("\x10")},
                                                {&perk_sig_falcon_padded_1024, OID("\x13")},
                                                {0}};

const perk_sig_family perk_sig_family_falcon = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "candidate",
    .signing_advice = "sign with liboqs, Bouncy Castle or Falcon's reference code",
    .order = {PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST},
    .algorithms = algorithms,
    .measure = measure,
};

#endif
