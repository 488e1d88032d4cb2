#include "base/bytes.h"
#include "commands.h"
#include "image/image.h"
#include "path.h"
#include "process.h"
#include "text.h"

#define CUT_SHORT "the stream is cut short"
#define OVERLONG "there are extra bytes after the end of the stream"

/* A stream whose header has been read. */
typedef struct {
    input in;
    perk_frame frame;
    const perk_sig *scheme;
    raw_file header;
} stream;

/* All of a stream's body but the message, by perk_sig_part. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} part;

static size_t hint_bytes(const perk_sig *scheme, const perk_frame *frame) {
    return frame->has_key ? family_of(scheme)->hint_bytes : 0;
}

static const uint8_t *reordered(const raw_file *signature, const perk_sig *scheme, int to_stream) {
    const perk_sig_family *family = family_of(scheme);
    if (!family->reorder) return signature->bytes;
    uint8_t *out = allocate(scheme->signature_bytes);
    require_well_formed(family->reorder(scheme, out, signature->bytes, to_stream), signature->name,
                        scheme);
    return out;
}

void run_to_stream(const arguments *given) {
    if (!given->public_key && !given->scheme) usage_error(given, "give -p or -s");
    if (!given->public_key && given->embed_key) usage_error(given, "--embed-key needs -p");
    const key_file *key = given->public_key ? load_key(given, KEY_PUBLIC) : NULL;
    const perk_sig *scheme = key ? key->scheme : load_scheme(given->scheme);
    const perk_sig_request request = load_request(given, scheme, key);
    const input in = input_open(given->file);
    const raw_file signature =
        load_signature(signature_path(given, given->file), scheme, advise_twin(scheme));
    const char *path = output_path(given, ".stream");
    const raw_file *old = given->output ? NULL : path_unnamed(path, PERK_FRAME_BYTES);
    if (old && !has_start(old, "PQSS")) path_keep(path, "a stream");
    output *out = output_open(path, OUTPUT_BINARY);
    message_file *message = message_start(&in);
    check_container(given, &message->start, 1);
    message->copy = out;

    perk_frame frame = {.has_key = key && given->embed_key};
    const size_t hint_size = hint_bytes(scheme, &frame);
    uint8_t *hint = hint_size ? allocate(hint_size) : NULL;
    const uint8_t *ordered = reordered(&signature, scheme, 1);
    const part parts[PERK_SIG_PARTS] = {
        [PERK_SIG_HEAD] = {ordered, scheme->head_bytes},
        [PERK_SIG_KEY] = {request.key, frame.has_key ? request.key_size : 0},
        [PERK_SIG_REST] = {ordered + scheme->head_bytes, signature.size - scheme->head_bytes}};

    /* A pipe tells its size only at its end, so the header is filled in last. */
    uint8_t header[PERK_FRAME_BYTES] = {0};
    output_write(out, header, sizeof header);
    for (size_t i = 0; i < PERK_SIG_PARTS; i++) {
        const perk_sig_part next = family_of(scheme)->order[i];
        if (next == PERK_SIG_MESSAGE && key) require_valid(&request, &signature, message, hint);
        if (next == PERK_SIG_MESSAGE && !key) message_skip(message, UINT64_MAX);
        if (next == PERK_SIG_KEY && hint) output_write(out, hint, hint_size);
        if (parts[next].size) output_write(out, parts[next].bytes, parts[next].size);
    }
    frame.message_size = message->size;
    memcpy(frame.scheme, scheme->name, sizeof frame.scheme);
    require(perk_frame_encode(header, &frame), in.name);
    output_rewind(out);
    output_write(out, header, sizeof header);
}

static stream open_stream(const char *path) {
    stream s = {.in = input_open(path)};
    const char *name = s.in.name;
    s.header = input_load(&s.in, PERK_FRAME_BYTES - 1);
    if (s.header.size != PERK_FRAME_BYTES)
        fail(name, "not a stream, or one that is cut short in its header");
    if (perk_frame_decode(&s.frame, s.header.bytes) != PERK_OK) {
        if (s.frame.version == PERK_FRAME_VERSION) fail(name, "the stream's header is damaged");
        if (s.frame.version == 0) fail(name, "not a stream; 'perk to-stream' makes one");
        fail(name, "unknown stream version %d; this program reads version %d", s.frame.version,
             PERK_FRAME_VERSION);
    }
    s.scheme = catalog_named(s.frame.scheme).scheme;
    if (!s.scheme) fail(name, "the stream is for an unknown scheme, '%s'", s.frame.scheme);
    admit_scheme(s.scheme, name);
    return s;
}

/* Copies the message to `out`, and finds the other parts. The rest of the signature may vary in
 * length, and is then what the others leave. Such a one must come after the message. The hint
 * is dropped, since to-stream can make it again. */
static void split(const stream *s, output *out, part parts[PERK_SIG_PARTS]) {
    const perk_sig *scheme = s->scheme;
    const perk_sig_part *order = family_of(scheme)->order;
    const size_t hint_size = hint_bytes(scheme, &s->frame);
    const size_t key_size = s->frame.has_key ? hint_size + scheme->key_bytes : 0;
    const size_t most = scheme->signature_bytes + key_size;
    parts[PERK_SIG_HEAD].size = scheme->head_bytes;
    parts[PERK_SIG_KEY].size = key_size;
    parts[PERK_SIG_REST].size = scheme->signature_bytes - scheme->head_bytes;

    uint8_t *bytes = allocate(most + 1);
    size_t size = 0;
    for (size_t i = 0; order[i] != PERK_SIG_MESSAGE; i++) size += parts[order[i]].size;
    message_file *message = message_after(&s->in, &(raw_file){0});
    message->copy = out;
    if (input_read(&s->in, bytes, size) != size || !message_skip(message, s->frame.message_size))
        fail(s->in.name, CUT_SHORT);
    size += input_read(&s->in, bytes + size, most + 1 - size);
    if (size > most) fail(s->in.name, OVERLONG);
    if (most - size > scheme->signature_slack) fail(s->in.name, CUT_SHORT);
    parts[PERK_SIG_REST].size -= most - size;
    for (size_t i = 0; i < PERK_SIG_PARTS; bytes += parts[order[i++]].size)
        parts[order[i]].bytes = bytes;
    parts[PERK_SIG_KEY].bytes += hint_size;
    parts[PERK_SIG_KEY].size -= hint_size;
}

void run_from_stream(const arguments *given) {
    const stream s = open_stream(given->file);
    if (given->key_output && !s.frame.has_key) fail(s.in.name, "the stream carries no key");
    const char *path = signature_path(given, given->output);
    const raw_file *old = given->signature ? NULL : path_unnamed(path, s.scheme->signature_bytes);
    output *signature_out = output_open(path, OUTPUT_BINARY);
    output *message_out = output_open(given->output, OUTPUT_BINARY);
    output *key_out = given->key_output ? output_open(given->key_output, OUTPUT_PUBLIC_KEY) : NULL;

    part parts[PERK_SIG_PARTS] = {{0}};
    split(&s, message_out, parts);
    const part head = parts[PERK_SIG_HEAD], key = parts[PERK_SIG_KEY], rest = parts[PERK_SIG_REST];
    const raw_file joined = {s.in.name, allocate(s.scheme->signature_bytes), head.size + rest.size};
    memcpy(joined.bytes, head.bytes, head.size);
    memcpy(joined.bytes + head.size, rest.bytes, rest.size);
    if (!is_whole_signature(s.scheme, joined.bytes, joined.size))
        fail(s.in.name, "the stream is cut short, has extra bytes, or has a malformed signature");
    if (key.size && !digest_of_key(s.scheme, key.bytes))
        fail(s.in.name, "damaged key in the stream: it is not a valid encoding");
    if (key_out) save_key(key_out, s.scheme, KEY_PUBLIC, key.bytes);

    /* Nothing vouches for this signature, so it takes no other's place unasked. */
    const uint8_t *signature = reordered(&joined, s.scheme, 0);
    if (old && (old->size != joined.size || memcmp(old->bytes, signature, joined.size) != 0))
        path_keep(path, "the stream's signature");
    output_write(signature_out, signature, joined.size);
}

/* What the library hands out of a stream's message, before it knows the verdict. */
typedef struct {
    output *out; /* may be null */
    raw_file start;
} receiver;

static int receive(void *user, const uint8_t *piece, size_t size) {
    receiver *r = user;
    const size_t kept = perk_min(size, PERK_IMAGE_PURPOSE_BYTES - r->start.size);
    memcpy(r->start.bytes + r->start.size, piece, kept);
    r->start.size += kept;
    if (r->out) output_write(r->out, piece, size);
    return 0;
}

static void judge(int result, const stream *s, const perk_sig_request *request) {
    if (result == PERK_ERR_READ) fail(s->in.name, CUT_SHORT);
    if (result == PERK_ERR_FORMAT) fail(s->in.name, OVERLONG);
    if (result == PERK_ERR_KEY)
        reject(s->in.name, "invalid signature: the stream carries another key");
    if (result == PERK_ERR_SIGNATURE) {
        reject(s->in.name, "invalid signature: this key did not sign these bytes%s",
               context_remark(request));
    }
    require(result, s->in.name);
}

void run_verify_stream(const arguments *given) {
    const key_file *key = load_key(given, KEY_PUBLIC);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const stream s = open_stream(given->file);
    if (s.scheme != key->scheme) {
        fail(s.in.name, "the stream is for %s, not for %s%s", s.frame.scheme, key->scheme->name,
             s.scheme == twin_of(key->scheme) ? concatenate("; ", advise_twin(key->scheme)) : "");
    }
    output *out = given->output ? output_open(given->output, OUTPUT_BINARY) : NULL;
    receiver r = {out, {s.in.name, allocate(PERK_IMAGE_PURPOSE_BYTES), 0}};
    const perk_reader *whole = &message_after(&s.in, &s.header)->reader;
    judge(perk_sig_verify_stream(&request, whole, receive, &r), &s, &request);
    refuse_image_purpose(&r.start);
    if (!out) print_valid(s.in.name, s.scheme);
}
