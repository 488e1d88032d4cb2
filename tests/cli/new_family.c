/* A family unlike the real ones: broken, with a larger key, signature and workspace than any, and
 * with a signature of varying length in the middle of its stream. A signature starts with its own
 * length and the sum of the message's bytes. A key's digest is its last 16 bytes. */
#include "base/bytes.h"
#include "verify/family.h"

enum { KEY_BYTES = 400000, DIGEST_BYTES = 16, FIELDS_BYTES = 8, ROOM_BYTES = 2 << 20 };

static int read_key(perk_sig_input *in, void *workspace) {
    uint8_t *buffer = (uint8_t *)workspace + ROOM_BYTES - KEY_BYTES;
    perk_sig_read_key(in, buffer, KEY_BYTES);
    return perk_sig_check_key(in, buffer + KEY_BYTES - DIGEST_BYTES);
}

static size_t measure(const perk_sig *scheme, const uint8_t *bytes, size_t size) {
    const size_t length = size < FIELDS_BYTES ? 0 : perk_load32(bytes);
    return length <= perk_min(size, scheme->signature_bytes) ? length : 0;
}

static int verify(perk_sig_input *in, void *workspace) {
    static int calls;
    if (calls++) __builtin_trap(); /* no command may hash a message twice to verify it */
    uint8_t *buffer = (uint8_t *)workspace + ROOM_BYTES - KEY_BYTES, fields[FIELDS_BYTES];
    uint32_t sum = 0;
    for (size_t size; (size = perk_sig_read_message(in, buffer, KEY_BYTES)) != 0;)
        while (size) sum += buffer[--size];
    perk_sig_read_signature(in, fields, sizeof fields);
    const size_t length = perk_load32(fields);
    if (length > sizeof fields && length < KEY_BYTES)
        perk_sig_read_signature(in, buffer, length - sizeof fields);
    read_key(in, workspace);
    perk_mark_if(&in->tally, sum == perk_load32(fields + 4));
    return sum == perk_load32(fields + 4) ? PERK_OK : PERK_ERR_SIGNATURE;
}

static const perk_sig scheme = {.verify = verify,
                                .read_key = read_key,
                                .key_bytes = KEY_BYTES,
                                .signature_bytes = 90000,
                                .signature_slack = 20000,
                                .workspace_min = ROOM_BYTES + 7,
                                .key_digest_bytes = DIGEST_BYTES,
                                .name = "new-1"};

static const perk_sig *const schemes[] = {&scheme};

const perk_sig_family perk_sig_family_new_family = {
    .schemes = schemes,
    .count = 1,
    .standing = "broken",
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_REST, PERK_SIG_KEY},
    .measure = measure,
};
