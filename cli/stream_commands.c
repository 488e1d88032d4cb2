#include "commands.h"
#include "process.h"

/* A stream whose header has been read. */
typedef struct {
    input in;
    perk_frame frame;
    const perk_sig *scheme;
    uint8_t *piece; /* holds the header at first */
    size_t at, end; /* of what the library has yet to read there */
} stream;

/* All of a stream's body but the message, by perk_sig_part. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} part;

static size_t next_piece(uint64_t left) {
    return left < PIECE_BYTES ? (size_t)left : PIECE_BYTES;
}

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
    const input message = input_open(given->file);
    const raw_file signature =
        load_signature(signature_path(given, given->file), scheme, advise_twin(scheme));
    output *out = output_open(output_path(given, ".stream"), OUTPUT_BINARY);

    perk_frame frame = {.has_key = key && given->embed_key};
    const size_t hint_size = hint_bytes(scheme, &frame);
    uint8_t *hint = hint_size ? allocate(hint_size) : NULL; /* made while the message is verified */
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
        if (next == PERK_SIG_MESSAGE)
            frame.message_size = pass_message_for_hint(&message, out, &signature, &request, hint);
        if (next == PERK_SIG_KEY && hint_size) output_write(out, hint, hint_size);
        if (parts[next].size) output_write(out, parts[next].bytes, parts[next].size);
    }
    memcpy(frame.scheme, scheme->name, sizeof frame.scheme);
    require(perk_frame_encode(header, &frame), message.name);
    output_rewind(out);
    output_write(out, header, sizeof header);
}

__attribute__((noreturn)) static void cut_short(const stream *s) {
    fail(s->in.name, "the stream is cut short");
}

__attribute__((noreturn)) static void overlong(const stream *s) {
    fail(s->in.name, "there are extra bytes after the end of the stream");
}

static void read_exactly(const stream *s, uint8_t *out, size_t size) {
    if (input_read(&s->in, out, size) != size) cut_short(s);
}

static stream open_stream(const char *path) {
    stream s = {.in = input_open(path), .piece = allocate(PIECE_BYTES), .end = PERK_FRAME_BYTES};
    const char *name = s.in.name;
    if (input_read(&s.in, s.piece, s.end) != s.end)
        fail(name, "not a stream, or one that is cut short in its header");
    if (perk_frame_decode(&s.frame, s.piece) != PERK_OK) {
        if (s.frame.version == PERK_FRAME_VERSION) fail(name, "the stream's header is damaged");
        if (s.frame.version == 0) fail(name, "not a stream; 'perk to-stream' makes one");
        fail(name, "unknown stream version %d; this program reads version %d", s.frame.version,
             PERK_FRAME_VERSION);
    }
    s.scheme = catalog_named(s.frame.scheme).scheme;
    if (!s.scheme) fail(name, "the stream is for an unknown scheme, '%s'", s.frame.scheme);
    warn_if_broken(s.scheme);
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
    read_exactly(s, bytes, size);
    for (uint64_t left = s->frame.message_size; left > 0; left -= next_piece(left)) {
        read_exactly(s, s->piece, next_piece(left));
        output_write(out, s->piece, next_piece(left));
    }
    size += input_read(&s->in, bytes + size, most + 1 - size);
    if (size > most) overlong(s);
    if (most - size > scheme->signature_slack) cut_short(s);
    parts[PERK_SIG_REST].size -= most - size;
    for (size_t i = 0; i < PERK_SIG_PARTS; bytes += parts[order[i++]].size)
        parts[order[i]].bytes = bytes;
    parts[PERK_SIG_KEY].bytes += hint_size;
    parts[PERK_SIG_KEY].size -= hint_size;
}

void run_from_stream(const arguments *given) {
    const stream s = open_stream(given->file);
    if (given->key_output && !s.frame.has_key) fail(s.in.name, "the stream carries no key");
    output *signature_out = output_open(signature_path(given, given->output), OUTPUT_BINARY);
    output *message_out = output_open(given->output, OUTPUT_BINARY);
    output *key_out = given->key_output ? output_open(given->key_output, OUTPUT_PUBLIC_KEY) : NULL;

    part parts[PERK_SIG_PARTS] = {{0}};
    split(&s, message_out, parts);
    const part head = parts[PERK_SIG_HEAD], key = parts[PERK_SIG_KEY], rest = parts[PERK_SIG_REST];
    if (key.size && !digest_of_key(s.scheme, key.bytes))
        fail(s.in.name, "damaged key in the stream: it is not a valid encoding");
    if (key_out) save_key(key_out, s.scheme, KEY_PUBLIC, key.bytes);

    const raw_file joined = {s.in.name, allocate(s.scheme->signature_bytes), head.size + rest.size};
    memcpy(joined.bytes, head.bytes, head.size);
    memcpy(joined.bytes + head.size, rest.bytes, rest.size);
    output_write(signature_out, reordered(&joined, s.scheme, 0), joined.size);
}

/* A perk_read_fn. The library sees the header for itself, and takes a few bytes at a time. */
static ptrdiff_t read_stream(void *user, size_t offset, uint8_t *out, size_t size) {
    stream *s = user;
    (void)offset;
    if (s->at == s->end) {
        s->at = 0;
        s->end = input_read(&s->in, s->piece, PIECE_BYTES);
    }
    if (size > s->end - s->at) size = s->end - s->at;
    memcpy(out, s->piece + s->at, size);
    s->at += size;
    return (ptrdiff_t)size;
}

/* The library hands out a message in small pieces, which are written together. */
typedef struct {
    output *out;
    uint8_t *bytes;
    size_t size;
} gathered;

static int gather(void *user, const uint8_t *piece, size_t size) {
    gathered *g = user;
    if (size > PIECE_BYTES - g->size) {
        output_write(g->out, g->bytes, g->size);
        output_write(g->out, piece, size);
        g->size = 0;
    } else {
        memcpy(g->bytes + g->size, piece, size);
        g->size += size;
    }
    return 0;
}

static void judge(int result, const stream *s, const perk_sig_request *request) {
    if (result == PERK_ERR_READ) cut_short(s);
    if (result == PERK_ERR_FORMAT) overlong(s);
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
    stream s = open_stream(given->file);
    if (s.scheme != key->scheme) {
        fail(s.in.name, "the stream is for %s, not for %s%s", s.frame.scheme, key->scheme->name,
             s.scheme == twin_of(key->scheme) ? concatenate("; ", advise_twin(key->scheme)) : "");
    }
    output *out = given->output ? output_open(given->output, OUTPUT_BINARY) : NULL;

    const perk_reader reader = {read_stream, &s};
    gathered message = {out, allocate(PIECE_BYTES), 0};
    judge(perk_sig_verify_stream(&request, &reader, out ? gather : NULL, &message), &s, &request);
    if (out) {
        output_write(out, message.bytes, message.size);
    } else {
        print_valid(s.in.name, s.scheme);
    }
}
