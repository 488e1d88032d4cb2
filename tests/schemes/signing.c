/* The rules of perk_signing.h, for any signer. Usage: signing SIGNER GROUP [seed]. Prints "ok".
 * SIGNERS(X) lists the signers. Those with rounds are cut down to a few. */
#include <string.h>

#include "../assurance/reduce.h"
#include "../support/check.h"

enum { MESSAGE = 3000, ROOM = 1 << 20, GUARD = 64, PAINT = 0xA5 };
typedef enum { KEYGEN, PUBLIC_KEY, SIGN, READER, WRITER, READER_WRITER, WAYS } way;

static const perk_sig_signer *signer;
static size_t pk_size, sk_size, most, least[WAYS];
static uint8_t pk[ROOM], sk[ROOM], message[MESSAGE], good[WAYS][ROOM];
static size_t good_size[WAYS];

/* All that a call may write, with room between. */
static struct {
    uint8_t *memory, *out, *secret_out, *workspace;
    size_t *size, bytes;
} ram;

/* One call. The callbacks count, and can be told to fail in one of their calls. */
static struct {
    perk_signing_request request, *given;
    uint8_t *out, *secret_out;
    size_t room, secret_room, *size, message_size;
    const uint8_t *message;
    perk_reader reader;
    perk_write_fn write;
    unsigned draws, reads, readings, writes, reports, failures;
    unsigned failing_draw, failing_read, failing_write, cancelling_report, changed_reading;
    uint32_t done, total;
    uint8_t seed, sent[ROOM];
    size_t sent_size, chunk;
    int overstates;
} c;

static int fails(unsigned *calls, unsigned failing) {
    CHECK(!c.failures); /* nothing is called after a failure */
    return (int)(c.failures = ++*calls == failing);
}

/* A generator that is stuck, and writes even when it fails. */
static int draw(void *user, uint8_t *out, size_t size) {
    CHECK(user == &c.draws);
    memset(out, c.seed, size);
    return fails(&c.draws, c.failing_draw);
}

static ptrdiff_t give(void *user, size_t offset, uint8_t *out, size_t size) {
    CHECK(user == &c.reads && size > 0 && offset <= c.message_size);
    if (fails(&c.reads, c.failing_read)) return c.overstates ? (ptrdiff_t)size + 1 : -1;
    c.readings += offset == 0;
    size = perk_min(perk_min(size, c.chunk), c.message_size - offset);
    memcpy(out, c.message + offset, size);
    if (size && offset + size == c.message_size) out[size - 1] ^= c.readings == c.changed_reading;
    return (ptrdiff_t)size;
}

static int take(void *user, const uint8_t *piece, size_t size) {
    CHECK(user == &c.writes && size > 0 && size <= most - c.sent_size);
    memcpy(c.sent + c.sent_size, piece, size);
    c.sent_size += size;
    return fails(&c.writes, c.failing_write);
}

static int report(void *user, uint32_t done, uint32_t total) {
    CHECK(user == &c.reports && c.done <= done && done <= total && (!c.total || total == c.total));
    c.done = done, c.total = total;
    return fails(&c.reports, c.cancelling_report);
}

static void prepare(way w) {
    memset(ram.memory, PAINT, ram.bytes);
    memset(&c, 0, offsetof(__typeof__(c), sent));
    c.request = (perk_signing_request){signer,
                                       w == KEYGEN ? NULL : sk,
                                       sk_size,
                                       draw,
                                       &c.draws,
                                       ram.workspace,
                                       least[w],
                                       .progress = report,
                                       .progress_user = &c.reports};
    c.given = &c.request, c.reader = (perk_reader){give, &c.reads}, c.write = take;
    c.out = ram.out, c.room = w < SIGN ? pk_size : most, c.size = ram.size;
    c.secret_out = ram.secret_out, c.secret_room = sk_size;
    c.message = message, c.message_size = MESSAGE;
    c.seed = 7, c.sent_size = 0, c.chunk = SIZE_MAX, c.overstates = 0;
}

static int call(way w) {
    const perk_signing_request *r = c.given;
    if (w == KEYGEN) return perk_sig_keygen(r, c.out, c.room, c.secret_out, c.secret_room);
    if (w == PUBLIC_KEY) return perk_sig_public_key(r, c.out, c.room);
    if (w == SIGN) return perk_sig_sign(r, c.out, c.room, c.size, c.message, c.message_size);
    if (w == READER) return perk_sig_sign_reader(r, c.out, c.room, c.size, &c.reader);
    if (w == WRITER) return perk_sig_sign_writer(r, c.write, &c.writes, c.message, c.message_size);
    return perk_sig_sign_reader_writer(r, c.write, &c.writes, &c.reader);
}

static int all_are(const void *bytes, size_t size, int value) {
    return !size || (*(const uint8_t *)bytes == value &&
                     !memcmp(bytes, (const uint8_t *)bytes + 1, size - 1));
}

/* Paints an output again, so that is_untouched() sees any other write. */
static void take_back(void *bytes, size_t size, int must_be_zeros) {
    if (!bytes) return;
    CHECK(!must_be_zeros || all_are(bytes, size, 0));
    memset(bytes, PAINT, size);
}

static int is_untouched(void) {
    return all_are(ram.memory, ram.bytes, PAINT);
}

static const uint8_t *output(way w, size_t *size) {
    *size = w < SIGN ? pk_size : w < WRITER ? *c.size : c.sent_size;
    return w < WRITER ? c.out : c.sent;
}

static int is_good(way w) {
    size_t size;
    const uint8_t *bytes = output(w, &size);
    return size == good_size[w] && !memcmp(bytes, good[w], size) &&
           (w != KEYGEN || !memcmp(c.secret_out, sk, sk_size));
}

/* Makes the call. The usual output comes, or else zeros and no more than a start of the signature.
 * The workspace is wiped, and nothing else is written. */
static void gives(int result, way w) {
    CHECK(call(w) == result);
    CHECK(result ? !memcmp(c.sent, good[w], c.sent_size)
                 : is_good(w) && c.done == c.total && c.total);
    if (w < WRITER) take_back(c.out, c.room, result);
    if (w == KEYGEN) take_back(c.secret_out, c.secret_room, result);
    if (w == SIGN || w == READER) take_back(c.size, sizeof *c.size, result);
    uint8_t *workspace = c.request.workspace;
    for (size_t i = 0; workspace && i < c.request.workspace_size; i++)
        if (!workspace[i]) workspace[i] = PAINT;
    CHECK(is_untouched());
}

#define GIVES(result, change) (prepare(w), (void)(change), gives(result, w))
#define REFUSES(result, change)                                                                    \
    do {                                                                                           \
        GIVES(result, change);                                                                     \
        CHECK(!(c.draws | c.reads | c.writes | c.reports));                                        \
    } while (0)
#define EACH_WAY(from, to) for (way w = from; w <= (to); w++)

static int verifies(const uint8_t *signature, size_t size) {
    static uint8_t workspace[ROOM];
    const perk_signing_request *r = &c.request;
    const perk_sig_request request = {signer->scheme,  pk,        pk_size, .context = r->context,
                                      r->context_size, workspace, ROOM,    r->pre_hash,
                                      r->mu,           r->mu_size};
    return perk_sig_verify(&request, signature, size, c.message, c.message_size) == PERK_OK;
}

/* ---- The groups ---- */

static void every_way_gives_the_same_bytes(void) {
    prepare(SIGN);
    CHECK(verifies(good[SIGN], good_size[SIGN]));
    EACH_WAY(KEYGEN, READER_WRITER) GIVES(PERK_OK, c.chunk = 61);
    prepare(SIGN), c.message_size = 500;
    CHECK(call(SIGN) == PERK_OK && verifies(c.out, *c.size));
    memcpy(c.sent, c.out, most), c.message = memcpy(c.out + 1, message, 500); /* in its signature */
    c.done = 0;
    CHECK(call(SIGN) == PERK_OK && !memcmp(c.out, c.sent, *c.size));
    prepare(SIGN), c.message = NULL, c.message_size = 0, c.request.progress = NULL, c.room++;
    CHECK(call(SIGN) == PERK_OK && verifies(c.out, *c.size));
}

static void arguments(void) {
    EACH_WAY(KEYGEN, READER_WRITER) {
        REFUSES(PERK_ERR_ARGUMENT, c.given = NULL);
        REFUSES(PERK_ERR_ARGUMENT, c.request.signer = NULL);
        REFUSES(PERK_ERR_ARGUMENT, c.request.workspace = NULL);
        REFUSES(PERK_ERR_ARGUMENT, c.request.secret_key = w == KEYGEN ? sk : NULL);
        if (w != PUBLIC_KEY) REFUSES(PERK_ERR_ARGUMENT, c.request.random = NULL);
        if (w >= WRITER) REFUSES(PERK_ERR_ARGUMENT, c.write = NULL);
        if (w < WRITER) REFUSES(PERK_ERR_ARGUMENT, c.out = NULL);
        if (w < WRITER) REFUSES(PERK_ERR_ARGUMENT, c.room--);
        if (w < SIGN) REFUSES(PERK_ERR_ARGUMENT, c.room++);
        if (w == KEYGEN) REFUSES(PERK_ERR_ARGUMENT, c.secret_out = NULL);
        if (w == SIGN || w == READER) REFUSES(PERK_ERR_ARGUMENT, c.size = NULL);
        if (w >= SIGN) REFUSES(PERK_ERR_ARGUMENT, (c.message = NULL, c.reader.read = NULL));
        for (size_t size = sk_size - 1; size <= sk_size + 1; size += 2)
            REFUSES(w == KEYGEN ? PERK_ERR_ARGUMENT : PERK_ERR_KEY,
                    c.request.secret_key_size = c.secret_room = size);
    }
    CHECK(perk_sig_scheme_of(signer) == signer->scheme && !perk_sig_scheme_of(NULL));
    CHECK(!perk_sig_secret_key_bytes(NULL) && !perk_sig_signer_workspace_min(NULL, PERK_SIGN));
    CHECK(!perk_sig_signer_workspace_max(NULL, PERK_SIGN) && !perk_sig_seed_bytes(NULL));
    CHECK(!perk_sig_signer_workspace_min(signer, (perk_operation)4));
}

/* Each mode is refused if the scheme lacks it, and else binds the signature. */
static void modes(void) {
    const perk_sig *scheme = signer->scheme;
    const way w = SIGN;
    for (int mode = 0; mode < 3; mode++) {
        prepare(SIGN), c.message_size = mode == 2 ? 0 : 64;
        if (mode < 2) c.request.context = message, c.request.context_size = 255;
        if (mode == 1) c.request.pre_hash = PERK_PRE_HASH_SHA2_512, c.request.context_size = 0;
        if (mode == 2) c.request.mu = message, c.request.mu_size = 64;
        if (!(mode == 2 ? scheme->mu_bytes : scheme->context_max)) {
            gives(PERK_ERR_ARGUMENT, SIGN);
            continue;
        }
        CHECK(call(SIGN) == PERK_OK && verifies(c.out, *c.size));
        CHECK(!mode || call(READER_WRITER) == PERK_ERR_ARGUMENT);
        c.request = (perk_signing_request){0};
        CHECK(!verifies(c.out, *c.size));
    }
    REFUSES(PERK_ERR_ARGUMENT, (c.request.context = message, c.request.context_size = 256));
    REFUSES(PERK_ERR_ARGUMENT, c.request.context_size = 1);
    REFUSES(PERK_ERR_ARGUMENT, (c.request.pre_hash = PERK_PRE_HASH_SHA2_512, c.message_size = 63));
    REFUSES(PERK_ERR_ARGUMENT, (c.request.pre_hash = PERK_PRE_HASH_SHA2_224, c.message_size = 28));
    REFUSES(PERK_ERR_ARGUMENT, (c.request.mu = message, c.request.mu_size = 64));
}

/* Each written buffer shares its first byte, and then its last, with each other one. */
static void overlaps(void) {
    EACH_WAY(KEYGEN, READER_WRITER) {
        const int has_size = w == SIGN || w == READER, has_message = w == SIGN || w == WRITER;
        prepare(w);
        const struct {
            void *pointer;
            size_t size;
        } buffers[] = {{&c.request.workspace, least[w]},
                       {&c.secret_out, w == KEYGEN ? sk_size : 0},
                       {&c.size, has_size ? sizeof *c.size : 0},
                       {&c.out, w < WRITER ? c.room : 0},
                       {&c.request.secret_key, w == KEYGEN ? 0 : sk_size},
                       {&c.message, has_message ? MESSAGE : 0}};
        for (size_t i = 0; i < 4; i++)
            for (size_t j = i + 1; j < (i == 3 ? 5 : 6); j++)
                for (int last = 0; last < 2 && buffers[i].size && buffers[j].size; last++) {
                    prepare(w);
                    uint8_t *at = *(uint8_t **)buffers[i].pointer;
                    *(uint8_t **)buffers[j].pointer =
                        last ? at + buffers[i].size - 1 : at + 1 - buffers[j].size;
                    CHECK(call(w) == PERK_ERR_ARGUMENT && is_untouched() && !c.draws);
                }
        prepare(w), c.given = memcpy(ram.workspace + 7, &c.request, sizeof c.request);
        CHECK(call(w) == PERK_ERR_ARGUMENT &&
              !memcmp(ram.workspace + 7, (uint8_t *)&c.request, sizeof c.request));
    }
}

static void the_least_workspace_at_any_address(void) {
    EACH_WAY(KEYGEN, WRITER) {
        const perk_operation operation = w < SIGN     ? PERK_KEYGEN
                                         : w < WRITER ? PERK_SIGN
                                                      : PERK_SIGN_WRITER;
        REFUSES(PERK_ERR_WORKSPACE, c.request.workspace_size--);
        for (size_t offset = 0; offset < 8 && w != READER; offset += least[w] > 50000 ? 7 : 1)
            GIVES(PERK_OK, c.request.workspace = ram.workspace + offset);
        GIVES(PERK_OK, c.request.workspace_size =
                           perk_min(ROOM, perk_sig_signer_workspace_max(signer, operation)));
    }
}

static void a_failing_generator_reader_or_writer(void) {
    EACH_WAY(KEYGEN, READER_WRITER) {
        GIVES(PERK_OK, 0);
        const unsigned draws = c.draws, reads = c.reads, writes = c.writes, readings = c.readings;
        CHECK((draws > 0) == (w != PUBLIC_KEY));
        for (unsigned i = 1; i <= draws; i++) GIVES(PERK_ERR_RANDOM, c.failing_draw = i);
        for (unsigned i = 1; i <= reads; i++)
            GIVES(PERK_ERR_READ, (c.failing_read = i, c.overstates = i % 2));
        for (unsigned i = 1; i <= writes && w == WRITER; i++)
            GIVES(PERK_ERR_WRITE, c.failing_write = i);
        CHECK(!reads || readings == 1u + signer->family->rereads_message);
        if (readings > 1) GIVES(PERK_ERR_READ, c.changed_reading = 2);
    }
}

static void cancelling_at_each_report(void) {
    for (way w = KEYGEN; w <= WRITER; w += w == SIGN ? 2 : 1) {
        GIVES(PERK_OK, 0);
        for (unsigned i = c.reports; i; i--) {
            GIVES(PERK_ERR_CANCELLED, c.cancelling_report = i);
            CHECK(c.reports == i);
        }
    }
}

static size_t bytes_in_common(const uint8_t *signature) {
    size_t count = 0;
    for (size_t i = 0; i < good_size[SIGN]; i++)
        count += signature[i] && signature[i] == good[SIGN][i];
    return count;
}

/* Shared secrets would show as equal bytes. Only a salt and chance may be left. */
static void a_stuck_generator_shares_nothing(void) {
    static uint8_t other_pk[ROOM], other_sk[ROOM];
    prepare(KEYGEN), c.seed++, c.out = other_pk, c.secret_out = other_sk;
    CHECK(call(KEYGEN) == PERK_OK);
    for (int change = 0; change < 3; change++) {
        prepare(SIGN);
        if (change == 0) c.message_size--;
        if (change == 1) c.request.secret_key = other_sk;
        if (change == 2) c.seed++;
        CHECK(call(SIGN) == PERK_OK && bytes_in_common(c.out) <= 40 + most / 40);
    }
    CHECK(bytes_in_common(good[SIGN]) > most / 2);
}

/* One bit in each part of the key. ML-DSA's signing checks less, and its own tests say what. */
static void a_damaged_key(void) {
    const way last = perk_sig_seed_bytes(signer) ? PUBLIC_KEY : READER_WRITER;
    for (size_t step = 0; step <= 32; step++) {
        const size_t at = (sk_size - 1) * step / 32;
        sk[at] ^= 1;
        for (way w = PUBLIC_KEY; w <= last && (w <= SIGN || step % 16 == 0); w++) {
            GIVES(PERK_ERR_KEY, 0);
            CHECK(!c.writes);
        }
        sk[at] ^= 1;
    }
}

#ifndef SIGNERS
#define SIGNERS(X) X(bliss_i)
#endif
#define DECLARE(name) extern const perk_sig_signer perk_signer_##name;
#define CHOOSE(name)                                                                               \
    if (strcmp(argv[1], #name) == 0)                                                               \
        signer = reduce_signer(&reduced, &perk_signer_##name, ROUNDS(#name), 0);
#define ROUNDS(name) ((name)[0] == 'p' ? 2 : 8)
#define GROUP(name)                                                                                \
    if (strcmp(argv[2], #name) == 0) name(), PRINT("ok")
SIGNERS(DECLARE)

int main(int argc, char **argv) {
    static reduced_signer reduced;
    CHECK(argc >= 3);
    SIGNERS(CHOOSE)
    CHECK(signer);
    pk_size = signer->scheme->key_bytes, sk_size = perk_sig_secret_key_bytes(signer);
    if (argc > 3) sk_size = perk_sig_seed_bytes(signer);
    most = signer->scheme->signature_bytes;
    EACH_WAY(KEYGEN, READER_WRITER)
    least[w] = perk_sig_signer_workspace_min(signer, w < SIGN     ? PERK_KEYGEN
                                                     : w < WRITER ? PERK_SIGN
                                                                  : PERK_SIGN_WRITER);
    const size_t part = (pk_size + sk_size + most + GUARD) / 8 * 8;
    ram.bytes = 4 * part +
                perk_min(ROOM, signer->workspace_max[PERK_SIGN_WRITER] +
                                   signer->workspace_max[PERK_KEYGEN]) +
                GUARD;
    ram.memory = malloc(ram.bytes);
    ram.size = (size_t *)(void *)(ram.memory + part), ram.out = ram.memory + 2 * part + 1;
    ram.secret_out = ram.out + part, ram.workspace = ram.secret_out + part;
    for (size_t i = 0; i < MESSAGE; i++) message[i] = (uint8_t)(i % 251);

    prepare(KEYGEN), c.out = pk, c.secret_out = sk;
    CHECK(call(KEYGEN) == PERK_OK);
    prepare(SIGN);
    CHECK(call(SIGN) == PERK_OK);
    EACH_WAY(KEYGEN, READER_WRITER)
    memcpy(good[w], w < SIGN ? pk : c.out, good_size[w] = w < SIGN ? pk_size : *c.size);

    GROUP(every_way_gives_the_same_bytes);
    GROUP(arguments);
    GROUP(modes);
    GROUP(overlaps);
    GROUP(the_least_workspace_at_any_address);
    GROUP(a_failing_generator_reader_or_writer);
    GROUP(cancelling_at_each_report);
    GROUP(a_stuck_generator_shares_nothing);
    GROUP(a_damaged_key);
    return 0;
}
