/* Runs the cases that verifying.py writes through perk_sig.h, and prints a line for each: the
 * result, the number of bytes fetched, and in hex what came out. Any broken rule gets a line of its
 * own. */
#include "judge.h"

#include <string.h>

#include "../../cli/catalog.h"
#include "base/source.h"
#include "board.h"

enum { MEMORY, STORAGE, STREAM, KEY_DIGEST, DESCRIBE, HINT };
enum { GUARD_BYTES = 64, PAINT = 0xA5 };
#define NOTHING UINT32_MAX

typedef struct {
    uint8_t *bytes;
    size_t size;
} blob;

typedef struct {
    blob data;
    uint8_t *fetched; /* a bit for each byte */
    size_t position;
    int forward_only;
    int may_start_again; /* once it has been read to its end */
} storage;

static struct {
    uint32_t form, chunk, fails_after, write_fails_after, spare, offset, pre_hash, internal;
} settings;
static size_t fetched, written;
static int failed;
static blob out;

static void require(int holds, const char *otherwise) {
    if (!holds) board_print(otherwise);
}

static int receive_number(uint32_t *number) {
    uint8_t bytes[4];
    if (!judge_receive(bytes, sizeof bytes)) return 0;
    *number = 0;
    for (size_t i = sizeof bytes; i--;) *number = *number << 8 | bytes[i];
    return 1;
}

static blob receive_blob(void) {
    uint32_t size = NOTHING;
    if (!receive_number(&size) || size == NOTHING) return (blob){NULL, 0};
    const blob b = {judge_take(size), size};
    require(judge_receive(b.bytes, size), "the cases are cut\n");
    return b;
}

static void start_pass(storage *s) {
    memset(s->fetched, 0, s->data.size / 8 + 1);
}

static ptrdiff_t read_storage(void *user, size_t offset, uint8_t *to, size_t size) {
    storage *s = user;
    require(size > 0, "an empty read\n");
    require(!s->forward_only || offset == s->position, "a stream was asked to seek\n");
    require(!failed, "a read after a failure\n");
    failed = fetched == settings.fails_after;
    if (failed) return -1;
    if (s->may_start_again && offset == 0 && s->position == s->data.size) start_pass(s);
    size_t count = 0;
    for (; count < size && count < settings.chunk && offset < s->data.size; count++, offset++) {
        if (fetched == settings.fails_after) break;
        require(!(s->fetched[offset / 8] >> offset % 8 & 1), "a byte was fetched twice\n");
        s->fetched[offset / 8] |= (uint8_t)(1u << offset % 8);
        to[count] = s->data.bytes[offset];
        fetched++;
    }
    s->position = offset;
    return (ptrdiff_t)count;
}

static perk_reader reader_of(storage *s, blob data) {
    *s = (storage){data, judge_take(data.size / 8 + 1), 0, settings.form == STREAM, 0};
    start_pass(s);
    return (perk_reader){read_storage, s};
}

static int write_out(void *user, const uint8_t *piece, size_t size) {
    require(user == &out && size > 0, "a bad call of message_out\n");
    if (written + size > settings.write_fails_after) return 1;
    for (size_t i = 0; i < size; i++, written++)
        if (written < out.size) out.bytes[written] = piece[i];
    return 0;
}

static void print_number(size_t number) {
    board_print_number((uint32_t)number);
    board_put(' ');
}

static void describe(const perk_sig *scheme, const perk_sig_family *family) {
    const size_t sizes[] = {perk_sig_key_bytes(scheme),
                            perk_sig_key_digest_bytes(scheme),
                            perk_sig_signature_bytes(scheme),
                            perk_sig_workspace_min(scheme),
                            perk_sig_context_max(scheme),
                            scheme->signature_slack,
                            scheme->head_bytes,
                            scheme->mu_bytes,
                            family->hint_bytes};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) print_number(sizes[i]);
    for (size_t i = 0; i < PERK_SIG_PARTS; i++) board_print_number(family->order[i]);
    board_put(' ');
    board_print(family->standing);
    board_put(' ');
    board_print(perk_sig_name(scheme));
}

/* `data` is the signature, or the stream. */
static int call(const perk_sig_request *request, size_t hint_bytes, blob data, blob message,
                blob stored_key) {
    storage stores[3];
    if (settings.form == HINT) {
        const perk_reader reader = {perk_read_span, &(perk_span){message.bytes, message.size}};
        written = hint_bytes;
        return perk_sig_verify_for_hint(request, data.bytes, data.size, &reader, out.bytes);
    }
    if (settings.form == MEMORY)
        return perk_sig_verify(request, data.bytes, data.size, message.bytes, message.size);
    if (settings.form == KEY_DIGEST) {
        written = out.size = perk_sig_key_digest_bytes(request->scheme);
        return perk_sig_key_digest(request, out.bytes, out.size);
    }
    const perk_reader first = reader_of(&stores[0], data);
    if (settings.form == STREAM) return perk_sig_verify_stream(request, &first, write_out, &out);
    const perk_reader text = reader_of(&stores[1], message),
                      key = reader_of(&stores[2], stored_key);
    stores[2].may_start_again = hint_bytes && request->key_digest;
    return perk_sig_verify_storage(request, &first, data.size, &text, message.size,
                                   stored_key.bytes ? &key : NULL, write_out, &out);
}

static void judge(perk_sig scheme, size_t hint_bytes, const blob *given) {
    const blob key = given[0], digest = given[1], context = given[2], mu = given[3];
    const size_t size = (uint32_t)(scheme.workspace_min + settings.spare);
    const size_t before = GUARD_BYTES + settings.offset, whole = before + size + GUARD_BYTES;
    uint8_t *room = memset(judge_take(whole), PAINT, whole);
    if (settings.internal) scheme.context_max = 0; /* the driver then adds nothing to the message */
    const perk_sig_request request = {.scheme = &scheme,
                                      .key = key.bytes,
                                      .key_size = key.size,
                                      .key_digest = digest.bytes,
                                      .key_digest_size = digest.size,
                                      .context = context.bytes,
                                      .context_size = context.size,
                                      .workspace = room + before,
                                      .workspace_size = size,
                                      .pre_hash = settings.pre_hash,
                                      .mu = mu.bytes,
                                      .mu_size = mu.size};
    fetched = written = 0;
    failed = 0;
    out = (blob){judge_take(8192), 8192};
    print_number((size_t)-call(&request, hint_bytes, given[4], given[5], given[6]));
    print_number(fetched);
    for (size_t i = 0; i < written && i < out.size; i++) {
        board_put((uint8_t) "0123456789abcdef"[out.bytes[i] >> 4]);
        board_put((uint8_t) "0123456789abcdef"[out.bytes[i] & 15]);
    }
    for (size_t i = 0; i < whole; i = i + 1 == before ? before + size : i + 1)
        require(room[i] == PAINT, "\na write outside the workspace");
}

int main(void) {
    uint32_t *const numbers[] = {
        &settings.chunk,  &settings.fails_after, &settings.write_fails_after, &settings.spare,
        &settings.offset, &settings.pre_hash,    &settings.internal};
    for (; receive_number(&settings.form); judge_release()) {
        for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) receive_number(numbers[i]);
        const catalog_entry found = catalog_named((const char *)receive_blob().bytes);
        const perk_sig_family *family = found.family;
        const perk_sig *scheme = found.scheme;
        blob given[7];
        for (size_t i = 0; i < sizeof given / sizeof *given; i++) given[i] = receive_blob();
        if (!scheme)
            board_print("no such scheme");
        else if (settings.form == DESCRIBE)
            describe(scheme, family);
        else
            judge(*scheme, family->hint_bytes, given);
        board_print("\n");
    }
    return 0;
}
