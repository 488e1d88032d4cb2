/* One family behind perk_sig.h accepts its honest samples and nothing else, in all three forms.
 * PERK_FUZZ_FAMILY names the family, and PERK_FUZZ_INPUTS the folder of its stored inputs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../assurance/reduce.h"
#include "base/source.h"
#include "fixture.h"
#include "verify/family.h"

#define DECLARE(name) extern const perk_sig_family perk_sig_family_##name;
PERK_FAMILIES(DECLARE)

enum { MOST_SCHEMES = 48, LONGEST_INPUT = 1 << 20, MEDS_ROUNDS = 4 };

typedef struct {
    const perk_sig_family *family;
    perk_sig scheme;
    blob key, message, signature, hint, digest;
} honest;

static const char *setting(const char *name) {
    const char *value = getenv(name);
    REQUIRE(value);
    return value;
}

static const perk_sig_family *chosen_family(void) {
#define TRY(name)                                                                                  \
    if (strcmp(setting("PERK_FUZZ_FAMILY"), #name) == 0) return &perk_sig_family_##name;
    PERK_FAMILIES(TRY)
    abort();
}

static blob stored(const perk_sig *scheme, const char *ending) {
    static uint8_t bytes[LONGEST_INPUT];
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s.%s", setting("PERK_FUZZ_INPUTS"), scheme->name,
                   ending);
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    REQUIRE(fclose(file) == 0);
    return blob_copy(bytes, size);
}

/* Finds the key's digest and the hint, in place of any that `h` had. */
static honest complete(honest *h) {
    const blob work = blob_filled(h->scheme.workspace_min);
    const perk_sig_request request = {&h->scheme, h->key.bytes, h->key.size,
                                      .workspace = work.bytes, .workspace_size = work.size};
    blob_free(h->digest);
    blob_free(h->hint);
    h->digest = blob_filled(h->scheme.key_digest_bytes);
    REQUIRE(!perk_sig_key_digest(&request, h->digest.bytes, h->digest.size));
    h->hint = blob_filled(h->family->hint_bytes);
    const perk_reader message = {perk_read_span, &(perk_span){h->message.bytes, h->message.size}};
    REQUIRE(!h->hint.size || !perk_sig_verify_for_hint(&request, h->signature.bytes,
                                                       h->signature.size, &message, h->hint.bytes));
    blob_free(work);
    return *h;
}

static int same_bytes(void *user, uint8_t *out, size_t size) {
    (void)user;
    memset(out, 1, size);
    return 0;
}

/* All rounds would take many seconds here, so MEDS makes a key and signs again with a few. */
static void cut_down_meds(honest *h, const perk_sig_signer *signer) {
    const blob secret = blob_filled(signer->secret_key_bytes);
    const blob work = blob_filled(signer->workspace_min[PERK_SIGN]);
    perk_signing_request request = {
        signer, NULL, secret.size, same_bytes, NULL, work.bytes, .workspace_size = work.size};
    h->scheme = *signer->scheme;
    REQUIRE(!perk_sig_keygen(&request, h->key.bytes, h->key.size, secret.bytes, secret.size));
    request.secret_key = secret.bytes;
    REQUIRE(!perk_sig_sign(&request, h->signature.bytes, h->signature.size, &h->signature.size,
                           h->message.bytes, h->message.size));
    blob_free(secret);
    blob_free(work);
}

/* PERK has no stored inputs, and signs its own with schemes that are cut down. */
static honest take_honest(input *in) {
    static honest loaded[MOST_SCHEMES];
    static reduced_signer reduced[MOST_SCHEMES];
    const perk_sig_family *family = chosen_family();
    input copy = *in;
    const size_t index = take(&copy, 1) % family->count;
    honest *h = &loaded[index];
    if (family == &perk_sig_family_perk) {
        const sample *s = take_sample(in);
        *h = (honest){family,   *family->schemes[index], s->key, s->message, s->signature, h->hint,
                      h->digest};
        h->scheme.parameters = &s->scheme;
        h->scheme.signature_bytes = (uint32_t)s->signature.size;
        return complete(h);
    }
    take(in, 2);
    const perk_sig *scheme = family->schemes[index];
    if (h->family) return *h;
    *h = (honest){family, *scheme, .key = stored(scheme, "pk"), .message = stored(scheme, "msg"),
                  .signature = stored(scheme, "sig")};
    if (family == &perk_sig_family_meds)
        cut_down_meds(h, reduce_signer(&reduced[index], family->signers[index], MEDS_ROUNDS, 0));
    return complete(h);
}

static blob honest_stream(const honest *h, bool has_key) {
    const size_t head = h->scheme.head_bytes;
    perk_frame frame = {.message_size = h->message.size, .has_key = has_key};
    blob stream = blob_filled(PERK_FRAME_BYTES);
    blob ordered = blob_copy(h->signature.bytes, h->signature.size);
    memcpy(frame.scheme, h->scheme.name, sizeof frame.scheme);
    REQUIRE(!perk_frame_encode(stream.bytes, &frame));
    if (h->family->reorder)
        REQUIRE(!h->family->reorder(&h->scheme, ordered.bytes, h->signature.bytes, 1));
    const blob parts[] = {[PERK_SIG_HEAD] = {ordered.bytes, head},
                          [PERK_SIG_KEY] = {h->key.bytes, has_key ? h->key.size : 0},
                          [PERK_SIG_MESSAGE] = h->message,
                          [PERK_SIG_REST] = {ordered.bytes + head, ordered.size - head}};
    for (size_t i = 0; i < PERK_SIG_PARTS; i++) {
        const perk_sig_part next = h->family->order[i];
        if (next == PERK_SIG_KEY && has_key) blob_append(&stream, h->hint.bytes, h->hint.size);
        blob_append(&stream, parts[next].bytes, parts[next].size);
    }
    blob_free(ordered);
    return stream;
}

static bool is_honest(const honest *h, blob stream, bool has_key) {
    blob wanted = honest_stream(h, has_key);
    const bool equal = blob_equal(stream, wanted);
    blob_free(wanted);
    return equal;
}

static int collect(void *user, const uint8_t *piece, size_t size) {
    blob_append(user, piece, size);
    return 0;
}

static int as_a_stream(input *in, const honest *h, const perk_sig_request *request, bool has_key) {
    static storage bus;
    blob message = blob_filled(0);
    const perk_reader reader = take_reader(in, &bus, true);
    bus.content = honest_stream(h, has_key);
    edit(in, (blob *[]){&bus.content}, 1);
    const int result = perk_sig_verify_stream(request, &reader, collect, &message);
    const bool valid =
        is_honest(h, bus.content, true) || (request->key && is_honest(h, bus.content, false));
    REQUIRE(bus.failed ? result == PERK_ERR_READ : (result == PERK_OK) == valid);
    REQUIRE(result || blob_equal(message, h->message));
    blob_free(bus.content);
    blob_free(message);
    return result;
}

/* Under the edited key, storage and memory must also agree. */
static int from_storage(input *in, const honest *h, const perk_sig_request *request) {
    static storage stores[3];
    const blob originals[] = {h->signature, h->message, h->key};
    blob *const parts[] = {&stores[0].content, &stores[1].content, &stores[2].content};
    perk_reader readers[3];
    for (size_t i = 0; i < 3; i++) {
        readers[i] = take_reader(in, &stores[i], false);
        *parts[i] = blob_copy(originals[i].bytes, originals[i].size);
    }
    stores[2].further_passes = h->hint.size && request->key_digest ? 3 : 0;
    edit(in, parts, 3);
    const blob signature = *parts[0], message = *parts[1], key = *parts[2];
    const int result = perk_sig_verify_storage(request, &readers[0], signature.size, &readers[1],
                                               message.size, &readers[2], NULL, NULL);
    const bool same_key = key.size >= h->key.size && !memcmp(key.bytes, h->key.bytes, h->key.size);
    const bool valid =
        same_key && blob_equal(signature, h->signature) && blob_equal(message, h->message);
    const bool failed = stores[0].failed || stores[1].failed || stores[2].failed;
    REQUIRE(failed ? result == PERK_ERR_READ : (result == PERK_OK) == valid);

    const perk_sig_request edited = {&h->scheme, key.bytes, key.size,
                                     .workspace = request->workspace,
                                     .workspace_size = request->workspace_size};
    const int in_memory =
        perk_sig_verify(&edited, signature.bytes, signature.size, message.bytes, message.size);
    REQUIRE(failed || !blob_equal(key, h->key) || in_memory == result);
    for (size_t i = 0; i < 3; i++) blob_free(*parts[i]);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    const honest h = take_honest(&in);
    const uint32_t settings = take(&in, 1), skew = take(&in, 1) % 8;
    blob block = blob_filled(skew + h.scheme.workspace_min);
    perk_sig_request request = {&h.scheme, h.key.bytes, h.key.size, .workspace = block.bytes + skew,
                                .workspace_size = h.scheme.workspace_min};
    if (settings & 2) {
        request.key = NULL;
        request.key_digest = h.digest.bytes;
        request.key_digest_size = h.digest.size;
    }
    const int result = settings & 4 ? from_storage(&in, &h, &request)
                                    : as_a_stream(&in, &h, &request, !(settings & 1));
    report("family", &(perk_scheme){.name = "-"}, result, NULL, 0);
    blob_free(block);
    return 0;
}
