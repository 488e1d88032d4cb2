/* The driver's own checks, tried with a made-up family that can be told to misbehave. Its argument
 * names the group of checks to run. */
#include <string.h>

#include "../support/check.h"
#include "base/source.h"
#include "verify/sig.h"

enum { KEY = 16, SIGNATURE = 6, MU = 4, WORKSPACE = 24 };
enum {
    HONEST,
    SKIPS_KEY_CHECK,
    READS_HALF_THE_KEY,
    SKIPS_MESSAGE,
    READS_LESS,
    READS_MORE,
    NO_MARK,
    SPOILS
};

static int fault;

/* The key is its own digest. */
static int read_key(perk_sig_input *in, void *workspace) {
    perk_sig_read_key(in, workspace, fault == READS_HALF_THE_KEY ? KEY / 2 : KEY);
    return fault == SKIPS_KEY_CHECK ? PERK_OK : perk_sig_check_key(in, workspace);
}

/* Says yes to everything. */
static int verify(perk_sig_input *in, void *workspace) {
    uint8_t *buffer = workspace;
    if ((uintptr_t)workspace % 8) return PERK_ERR_STATE;
    read_key(in, workspace);
    while (fault != SKIPS_MESSAGE && perk_sig_read_message(in, buffer, 1)) continue;
    perk_sig_read_signature(in, buffer, fault == READS_LESS ? SIGNATURE - 1 : SIGNATURE);
    if (fault == READS_MORE) perk_sig_read_signature(in, buffer, 1);
    perk_spoil_unless(&in->tally, fault != SPOILS);
    perk_mark_if(&in->tally, fault != NO_MARK);
    return PERK_OK;
}

static const perk_sig scheme = {.verify = verify,
                                .read_key = read_key,
                                .key_bytes = KEY,
                                .signature_bytes = SIGNATURE,
                                .workspace_min = WORKSPACE,
                                .key_digest_bytes = KEY,
                                .context_max = 255,
                                .mu_bytes = MU,
                                .name = "toy"};

/* Every buffer lies in here, with room between them. */
static struct {
    uint8_t before[WORKSPACE];
    perk_sig_request request;
    uint8_t gap[WORKSPACE], key[64], context[64], mu[64], signature[64], message[64], digest[64];
    uint8_t workspace[64];
} ram;

static perk_sig_request *fresh(void) {
    memset(&ram, 0x5A, sizeof ram);
    ram.request = (perk_sig_request){.scheme = &scheme,
                                     .key = ram.key,
                                     .key_size = KEY,
                                     .workspace = ram.workspace + 1,
                                     .workspace_size = WORKSPACE};
    return &ram.request;
}

static int from_memory(const perk_sig_request *request) {
    return perk_sig_verify(request, ram.signature, SIGNATURE, ram.message, request->mu ? 0 : 3);
}

static void a_family_cannot_cut_corners(void) {
    static const int results[] = {PERK_OK,
                                  PERK_ERR_FAULT,
                                  PERK_ERR_KEY,
                                  PERK_ERR_SIGNATURE,
                                  PERK_ERR_SIGNATURE,
                                  PERK_ERR_SIGNATURE,
                                  PERK_ERR_FAULT,
                                  PERK_ERR_FAULT};
    for (fault = SPOILS; fault > HONEST; fault--) CHECK(from_memory(fresh()) == results[fault]);
    CHECK(from_memory(fresh()) == PERK_OK);
}

static struct {
    uint32_t calls, cancels_at, done;
    int in_order;
} reports;

static int report(void *user, uint32_t done, uint32_t total) {
    reports.in_order &= user == &reports && done >= reports.done && total == KEY + SIGNATURE;
    reports.done = done;
    return ++reports.calls == reports.cancels_at;
}

static int reporting(uint32_t cancels_at) {
    perk_sig_request *request = fresh();
    request->progress = report, request->progress_user = &reports;
    reports.calls = reports.done = 0, reports.cancels_at = cancels_at, reports.in_order = 1;
    return from_memory(request);
}

static void progress(void) {
    CHECK(reporting(0) == PERK_OK && reports.in_order && reports.done == KEY + SIGNATURE);
    int every_call_can_cancel = reports.calls >= 5; /* key, three bytes of message, signature */
    for (uint32_t call = reports.calls; call; call--)
        every_call_can_cancel &= reporting(call) == PERK_ERR_CANCELLED && reports.calls == call;
    CHECK(every_call_can_cancel);
}

/* Gives `left` bytes, then the end, and fails if it is asked again. */
static ptrdiff_t read_pipe(void *left, size_t offset, uint8_t *out, size_t size) {
    int *count = left;
    (void)offset, (void)size, *out = 0;
    return --*count < -1 ? -1 : *count >= 0;
}

static void pipes(void) {
    int left;
    const perk_reader pipe = {read_pipe, &left};
    for (int size = 0; size < 4; size += 3) {
        left = size;
        CHECK(perk_sig_verify_reader(fresh(), ram.signature, SIGNATURE, &pipe) == PERK_OK &&
              left == -1);
    }
    CHECK(perk_sig_verify_reader(fresh(), ram.signature, SIGNATURE, &pipe) == PERK_ERR_READ);
    CHECK(perk_sig_verify_reader(fresh(), ram.signature, SIGNATURE + 1, &pipe) ==
          PERK_ERR_SIGNATURE);
    CHECK(perk_sig_verify_reader(fresh(), ram.signature, SIGNATURE, NULL) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify_reader(fresh(), ram.workspace, SIGNATURE, &pipe) == PERK_ERR_ARGUMENT);
    left = 1, fault = SKIPS_MESSAGE;
    CHECK(perk_sig_verify_reader(fresh(), ram.signature, SIGNATURE, &pipe) == PERK_ERR_SIGNATURE);
    perk_sig_request *r = fresh();
    r->pre_hash = PERK_PRE_HASH_SHA2_256;
    CHECK(perk_sig_verify_reader(r, ram.signature, SIGNATURE, &pipe) == PERK_ERR_ARGUMENT);
}

static void null_pointers(void) {
    const perk_reader good = perk_memory_reader(ram.key), bad = {NULL, NULL};
    perk_sig_request *r = fresh();
    CHECK(perk_sig_verify(NULL, ram.signature, SIGNATURE, NULL, 0) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify(r, NULL, SIGNATURE, NULL, 0) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify(r, ram.signature, SIGNATURE, NULL, 1) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify(r, ram.signature, SIGNATURE, NULL, 0) == PERK_OK);
    CHECK(perk_sig_verify_stream(NULL, &good, NULL, NULL) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify_stream(r, NULL, NULL, NULL) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_verify_stream(r, &bad, NULL, NULL) == PERK_ERR_ARGUMENT);
    const perk_reader *const readers[][3] = {{&good, &good, &good}, {NULL, &good, NULL},
                                             {&bad, &good, NULL},   {&good, NULL, NULL},
                                             {&good, &bad, NULL},   {&good, &good, &bad}};
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        CHECK(perk_sig_verify_storage(r, readers[i][0], SIGNATURE, readers[i][1], 1, readers[i][2],
                                      NULL, NULL) == (i ? PERK_ERR_ARGUMENT : PERK_OK));
    }
    CHECK(perk_sig_key_digest(r, NULL, KEY) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_key_digest(NULL, ram.digest, KEY) == PERK_ERR_ARGUMENT && !ram.digest[0]);
    CHECK(perk_sig_key_digest(r, ram.digest, KEY + 1) == PERK_ERR_ARGUMENT && !ram.digest[KEY]);
    CHECK(perk_sig_key_digest(r, ram.digest, KEY) == PERK_OK && !memcmp(ram.digest, ram.key, KEY));
    CHECK(!perk_sig_name(NULL) && !perk_sig_key_bytes(NULL) && !perk_sig_key_digest_bytes(NULL));
    CHECK(!perk_sig_signature_bytes(NULL) && !perk_sig_context_max(NULL));
    CHECK(!perk_sig_workspace_min(NULL));
}

#define REFUSED(change) CHECK((r = fresh(), (change), from_memory(r) == PERK_ERR_ARGUMENT))

static void bad_requests(void) {
    perk_sig_request *r;
    REFUSED(r->scheme = NULL);
    REFUSED(r->workspace = NULL);
    REFUSED(r->key = NULL);
    REFUSED((r->key_digest = ram.digest, r->key_digest_size = KEY));
    REFUSED(r->context_size = 1);
    REFUSED(r->mu_size = MU);
}

/* With one byte in common it is refused and nothing changes; just beside, all is well. */
static void apart(perk_sig_request *r, void *buffer, size_t size) {
    uint8_t *at = buffer, copy[sizeof ram];
    uint8_t *const places[] = {at - WORKSPACE + 1, at + size - 1, at - WORKSPACE, at + size};
    for (size_t i = 0; i < 4; i++) {
        r->workspace = places[i];
        memcpy(copy, &ram, sizeof ram);
        const int result = from_memory(r);
        CHECK((result == PERK_ERR_ARGUMENT) == (i < 2));
        CHECK(i >= 2 || memcmp(copy, (const uint8_t *)&ram, sizeof ram) == 0);
    }
}

static void overlaps(void) {
    perk_sig_request *r = fresh();
    apart(r, r, sizeof *r);
    apart(r, ram.key, KEY);
    apart(r, ram.signature, SIGNATURE);
    apart(r, ram.message, 3);
    r->context = ram.context, r->context_size = 5;
    apart(r, ram.context, 5);
    r = fresh(), r->mu = ram.mu, r->mu_size = MU;
    apart(r, ram.mu, MU);
    r = fresh(), r->key = NULL, r->key_digest = ram.digest, r->key_digest_size = KEY;
    apart(r, ram.digest, KEY);

    r = fresh();
    CHECK(perk_sig_key_digest(r, ram.key + KEY - 1, KEY) == PERK_ERR_ARGUMENT);
    CHECK(perk_sig_key_digest(r, ram.workspace, KEY) == PERK_ERR_ARGUMENT);
    CHECK(ram.key[KEY - 1] == 0x5A && ram.workspace[0] == 0x5A);
}

#define GROUP(name)                                                                                \
    if (strcmp(argv[argc - 1], #name) == 0) name(), PRINT("ok")

int main(int argc, char **argv) {
    GROUP(a_family_cannot_cut_corners);
    GROUP(progress);
    GROUP(pipes);
    GROUP(null_pointers);
    GROUP(bad_requests);
    GROUP(overlaps);
    return 0;
}
