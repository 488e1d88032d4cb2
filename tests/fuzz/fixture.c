#include "fixture.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SCHEMES = 48, MAX_EDITS = 32, MAX_RUN = 256 };

void fail(const char *condition, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

blob blob_filled(size_t size) {
    blob b = {malloc(size ? size : 1), size};
    REQUIRE(b.bytes);
    memset(b.bytes, 0xFF, size);
    return b;
}

blob blob_copy(const void *bytes, size_t size) {
    blob b = blob_filled(size);
    memcpy(b.bytes, bytes, size);
    return b;
}

/* Puts `size` bytes in place of the `removed` at `at`. */
static void splice(blob *b, size_t at, size_t removed, const void *bytes, size_t size) {
    blob joined = blob_filled(b->size - removed + size);
    memcpy(joined.bytes, b->bytes, at);
    memcpy(joined.bytes + at, bytes, size);
    memcpy(joined.bytes + at + size, b->bytes + at + removed, b->size - at - removed);
    blob_free(*b);
    *b = joined;
}

void blob_append(blob *to, const void *bytes, size_t size) {
    splice(to, to->size, 0, bytes, size);
}

void blob_free(blob b) {
    free(b.bytes);
}

bool blob_equal(blob a, blob b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

bool blob_is_zero(blob b) {
    return b.size == 0 || (b.bytes[0] == 0 && memcmp(b.bytes, b.bytes + 1, b.size - 1) == 0);
}

uint32_t take(input *in, unsigned bytes) {
    uint32_t value = 0;
    for (unsigned i = 0; i < bytes && in->size; i++, in->size--) {
        value |= (uint32_t)*in->data++ << 8 * i;
    }
    return value;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void edit_once(input *in, blob *b) {
    uint32_t action = take(in, 1), place = take(in, 2), value = take(in, 1);
    size_t at = place % (b->size + 1);
    if (action & 0x80) at = b->size - at; /* so that the ends of all sizes are as easy to hit */
    size_t run = smaller(value, b->size - at);
    uint8_t filler[MAX_RUN];
    switch (action % 8) {
    case 0:
        splice(b, at, run, "", 0);
        break;
    case 1:
        memset(filler, (int)take(in, 1), value);
        splice(b, at, 0, filler, value);
        break;
    case 2:
        memset(b->bytes + at, action & 8 ? 0xFF : 0, run);
        break;
    case 3:
        memmove(b->bytes + at, b->bytes + take(in, 2) % (b->size - run + 1), run);
        break;
    case 4:
        for (size_t i = 0; i < run && in->size; i++) b->bytes[at + i] = (uint8_t)take(in, 1);
        break;
    default:
        if (at < b->size) b->bytes[at] ^= (uint8_t)value;
    }
}

void edit(input *in, blob *const *blobs, size_t count) {
    for (int edits = 0; in->size && edits < MAX_EDITS; edits++) {
        edit_once(in, blobs[take(in, 1) % count]);
    }
}

static int counting(void *user, uint8_t *out, size_t size) {
    uint32_t *state = user;
    for (size_t i = 0; i < size; i++) out[i] = (uint8_t)((*state = *state * 69069 + 1) >> 24);
    return 0;
}

static void make_sample(sample *s, uint32_t index, unsigned rounds, unsigned depth) {
    const perk_scheme *scheme = &s->scheme;
    reduce_scheme(&s->scheme, perk_scheme_at(index), rounds, depth);
    reduce_scheme(&s->other_form, perk_scheme_at(index ^ 1), rounds, depth);
    blob secret = blob_filled(perk_secret_key_bytes(scheme));
    blob work = blob_filled(perk_workspace_max(scheme, PERK_SIGN));
    s->key = blob_filled(perk_public_key_bytes(scheme));
    s->digest = blob_filled(perk_key_digest_bytes(scheme));
    s->message = blob_filled((size_t)index * 5);
    s->signature = blob_filled(perk_signature_bytes(scheme));
    REQUIRE(!perk_keygen(scheme, s->key.bytes, s->key.size, secret.bytes, secret.size, counting,
                         &index, work.bytes, work.size));
    REQUIRE(!perk_key_digest(scheme, s->digest.bytes, s->digest.size, s->key.bytes, s->key.size));
    REQUIRE(!perk_sign(scheme, s->signature.bytes, s->signature.size, s->message.bytes,
                       s->message.size, secret.bytes, secret.size, counting, &index, work.bytes,
                       work.size));
    blob_free(secret);
    blob_free(work);
}

/* Most are small, for speed. Some have the whole tree, and a few are real. */
const sample *take_sample(input *in) {
    enum { SMALL, WHOLE_TREE, REAL, SHAPES };
    static sample samples[SHAPES][SCHEMES];
    uint32_t index = take(in, 1) % SCHEMES, choice = take(in, 1);
    int shape = choice == 'R' && index < 8 ? REAL : choice == 'T' ? WHOLE_TREE : SMALL;
    sample *s = &samples[shape][index];
    if (!s->key.bytes) make_sample(s, index, shape == REAL ? 0 : 2, shape == SMALL ? 4 : 0);
    return s;
}

blob take_workspace(input *in, const perk_scheme *scheme, blob *whole) {
    size_t least = perk_workspace_min(scheme, PERK_VERIFY);
    size_t spare = perk_workspace_max(scheme, PERK_VERIFY) - least;
    size_t size = least + take(in, 2) % (spare + 16), skew = take(in, 1) % 8;
    *whole = blob_filled(skew + size);
    return (blob){whole->bytes + skew, size};
}

static ptrdiff_t read_storage(void *user, size_t offset, uint8_t *out, size_t size) {
    storage *state = user;
    REQUIRE(size > 0 && !state->failed);
    REQUIRE(!state->forward_only || offset == state->next);
    if (offset == 0 && state->fetched[0] && state->further_passes) {
        state->further_passes--;
        memset(state->fetched, 0, sizeof state->fetched);
    }
    if (offset >= state->content.size) return 0;
    size = smaller(smaller(size, state->chunk), state->content.size - offset);
    if (state->fail_at >= offset && state->fail_at < offset + size) {
        state->failed = true;
        return -1;
    }
    REQUIRE(offset + size <= sizeof state->fetched && !memchr(state->fetched + offset, 1, size));
    memset(state->fetched + offset, 1, size);
    memcpy(out, state->content.bytes + offset, size);
    state->next = offset + size;
    return (ptrdiff_t)size;
}

perk_reader take_reader(input *in, storage *state, bool forward_only) {
    uint32_t chunk = take(in, 1), fails = take(in, 1), fail_at = take(in, 2);
    memset(state, 0, sizeof *state);
    state->chunk = chunk ? chunk : SIZE_MAX;
    state->fail_at = fails % 16 == 15 ? fail_at % 4096 : SIZE_MAX;
    state->forward_only = forward_only;
    return (perk_reader){read_storage, state};
}

/* libFuzzer's timer interrupts a write to a full pipe, and stdio would then drop bytes. */
static void print(const void *text, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(STDOUT_FILENO, (const char *)text + done, size - done);
        REQUIRE(written >= 0 || errno == EINTR);
        if (written > 0) done += (size_t)written;
    }
}

void report(const char *kind, const perk_scheme *scheme, int result, const blob *fields,
            size_t count) {
    if (!getenv("PERK_FUZZ_REPORT")) return;
    char head[100];
    int size = snprintf(head, sizeof head, "%s %s %d %d %d", kind, scheme->name, scheme->tau,
                        scheme->depth, result);
    print(head, (size_t)size);
    for (size_t i = 0; i < count; i++) {
        blob hex = blob_filled(2 * fields[i].size);
        for (size_t j = 0; j < hex.size; j++) {
            hex.bytes[j] =
                (uint8_t) "0123456789abcdef"[fields[i].bytes[j / 2] >> (j % 2 ? 0 : 4) & 15];
        }
        print(" x", 2);
        print(hex.bytes, hex.size);
        blob_free(hex);
    }
    print("\n", 1);
}
