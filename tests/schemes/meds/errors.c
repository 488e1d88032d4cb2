/* The rules at the top of perk_meds.h, and what the verifier tells `progress`. Prints "ok". */
#include <string.h>

#include "../check.h"
#include "perk_meds.h"

#define S (&perk_sig_meds_21595)
enum {
    PK = PERK_MEDS_21595_PUBLIC_KEY_BYTES,
    SK = PERK_MEDS_21595_SECRET_KEY_BYTES,
    SIG = PERK_MEDS_21595_SIGNATURE_BYTES,
    KEYGEN = PERK_MEDS_21595_KEYGEN_WORKSPACE_MIN,
    SIGN = PERK_MEDS_21595_SIGN_WORKSPACE_MIN,
    W = PERK_MEDS_21595_VERIFY_WORKSPACE_MAX,
    MESSAGE = 4000,
    PAINT = 0xA5
};

static uint8_t pk[PK], sk[SK], message[MESSAGE];
static struct { uint8_t pk[PK], sk[SK], sig[SIG], w[W]; } out;

static int steady(void *user, uint8_t *to, size_t size) {
    (void)user;
    memset(to, 7, size);
    return 0;
}

/* Like one that fails halfway. */
static int failing(void *user, uint8_t *to, size_t size) {
    return steady(user, to, size) + 1;
}

static int all_are(const void *bytes, size_t size, int value) {
    while (size && ((const uint8_t *)bytes)[size - 1] == value) size--;
    return size == 0;
}

static int is_clean(void) {
    size_t i = 0;
    while (i < W && (out.w[i] == 0 || out.w[i] == PAINT)) i++;
    return i == W;
}

#define GIVES(result, call)                                                                        \
    CHECK((memset(&out, PAINT, sizeof out), (call) == (result) && is_clean()))
#define ZEROS(member, size) CHECK(all_are(out.member, size, 0))
#define OVERLAPS(call)                                                                             \
    do {                                                                                           \
        GIVES(PERK_ERR_ARGUMENT, call);                                                            \
        CHECK(all_are(&out, sizeof out, PAINT));                                                   \
    } while (0)

static void check_sizes(const perk_sig *foreign) {
    CHECK(perk_meds_secret_key_bytes(S) == SK);
    CHECK(perk_meds_workspace_min(S, PERK_MEDS_KEYGEN) == KEYGEN);
    CHECK(perk_meds_workspace_min(S, PERK_MEDS_SIGN) == SIGN);
    CHECK(perk_meds_workspace_min(S, PERK_MEDS_VERIFY) == perk_sig_workspace_min(S));
    CHECK(perk_meds_workspace_max(S, PERK_MEDS_VERIFY) == W);
    CHECK(!perk_meds_workspace_min(S, (perk_meds_operation)3));
    CHECK(!perk_meds_secret_key_bytes(foreign));
    CHECK(!perk_meds_workspace_min(foreign, PERK_MEDS_SIGN));
    CHECK(!perk_meds_workspace_max(foreign, PERK_MEDS_SIGN));
}

static void keygen_gives(int result, const perk_sig *scheme, size_t pk_size, size_t sk_size,
                         perk_random_fn random, uint8_t *w, size_t w_size) {
    GIVES(result,
          perk_meds_keygen(scheme, out.pk, pk_size, out.sk, sk_size, random, NULL, w, w_size));
    ZEROS(pk, pk_size);
    ZEROS(sk, sk_size);
}

static void public_key_gives(int result, size_t pk_size, const uint8_t *key, size_t key_size,
                             size_t w_size) {
    GIVES(result, perk_meds_public_key(S, out.pk, pk_size, key, key_size, out.w, w_size));
    ZEROS(pk, pk_size);
}

static void check_keys(const perk_sig *foreign) {
    keygen_gives(PERK_ERR_ARGUMENT, foreign, PK, SK, steady, out.w, W);
    keygen_gives(PERK_ERR_ARGUMENT, S, PK - 1, SK, steady, out.w, W);
    keygen_gives(PERK_ERR_ARGUMENT, S, PK, SK - 1, steady, out.w, W);
    keygen_gives(PERK_ERR_ARGUMENT, S, PK, SK, NULL, out.w, W);
    keygen_gives(PERK_ERR_ARGUMENT, S, PK, SK, steady, NULL, W);
    keygen_gives(PERK_ERR_WORKSPACE, S, PK, SK, steady, out.w, KEYGEN - 1);
    keygen_gives(PERK_ERR_RANDOM, S, PK, SK, failing, out.w, W);
    GIVES(PERK_ERR_ARGUMENT, perk_meds_keygen(S, NULL, PK, out.sk, SK, steady, NULL, out.w, W));
    GIVES(PERK_ERR_ARGUMENT, perk_meds_keygen(S, out.pk, PK, NULL, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_keygen(S, out.pk, PK, out.pk + PK - 1, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_keygen(S, out.w + W - PK, PK, out.sk, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_keygen(S, out.pk, PK, out.w, SK, steady, NULL, out.w, W));

    public_key_gives(PERK_ERR_ARGUMENT, PK - 1, sk, SK, W);
    public_key_gives(PERK_ERR_ARGUMENT, PK, NULL, SK, W);
    public_key_gives(PERK_ERR_KEY, PK, sk, SK - 1, W);
    public_key_gives(PERK_ERR_WORKSPACE, PK, sk, SK, KEYGEN - 1);
    OVERLAPS(perk_meds_public_key(S, out.pk, PK, out.pk, SK, out.w, W));
    OVERLAPS(perk_meds_public_key(S, out.pk, PK, out.w, SK, out.w, W));
    OVERLAPS(perk_meds_public_key(S, out.w, PK, sk, SK, out.w, W));
}

static void sign_gives(int result, const perk_sig *scheme, size_t size, const uint8_t *text,
                       const uint8_t *key, size_t key_size, perk_random_fn random, size_t w_size) {
    GIVES(result, perk_meds_sign(scheme, out.sig, size, text, MESSAGE, key, key_size, random, NULL,
                                 out.w, w_size));
    ZEROS(sig, size);
}

static void check_signing(const perk_sig *foreign) {
    sign_gives(PERK_ERR_ARGUMENT, foreign, SIG, message, sk, SK, steady, W);
    sign_gives(PERK_ERR_ARGUMENT, S, SIG - 1, message, sk, SK, steady, W);
    sign_gives(PERK_ERR_ARGUMENT, S, SIG, NULL, sk, SK, steady, W);
    sign_gives(PERK_ERR_ARGUMENT, S, SIG, message, NULL, SK, steady, W);
    sign_gives(PERK_ERR_ARGUMENT, S, SIG, message, sk, SK, NULL, W);
    sign_gives(PERK_ERR_KEY, S, SIG, message, sk, SK - 1, steady, W);
    sign_gives(PERK_ERR_WORKSPACE, S, SIG, message, sk, SK, steady, SIGN - 1);
    sign_gives(PERK_ERR_RANDOM, S, SIG, message, sk, SK, failing, W);
    GIVES(PERK_ERR_ARGUMENT, perk_meds_sign(S, NULL, SIG, NULL, 0, sk, SK, steady, NULL, out.w, W));
    GIVES(PERK_ERR_ARGUMENT,
          perk_meds_sign(S, out.sig, SIG, NULL, 0, sk, SK, steady, NULL, NULL, W));
    GIVES(PERK_ERR_ARGUMENT,
          perk_meds_sign_unhedged(S, out.sig, SIG, NULL, 0, sk, SK, message, 31, out.w, W));
    GIVES(PERK_ERR_ARGUMENT,
          perk_meds_sign_reader(S, out.sig, SIG, NULL, sk, SK, steady, NULL, out.w, W));
    ZEROS(sig, SIG);
    OVERLAPS(perk_meds_sign(S, out.sig, SIG, NULL, 0, out.sk + 1, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_sign(S, out.sig + 1, SIG, NULL, 0, sk, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_sign(S, out.sig, SIG, NULL, 0, out.w, SK, steady, NULL, out.w, W));
    OVERLAPS(perk_meds_sign(S, out.sig, SIG, out.w + W - 1, 1, sk, SK, steady, NULL, out.w, W));
}

static void check_damaged_keys(void) {
    enum { L = SK - 938 };
    static const struct {
        size_t at;
        uint8_t bytes[2];
        int signing_sees_it;
    } edits[] = {{0, {1, 2}, 1},       {62, {1, 2}, 1}, {64, {1, 2}, 0},       {L - 2, {1, 2}, 0},
                 {L, {0xFD, 0x0F}, 1}, {L, {1, 2}, 0},  {SK - 2, {0, 0x10}, 1}};
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        uint8_t key[SK];
        memcpy(key, sk, SK);
        memcpy(key + edits[i].at, edits[i].bytes, 2);
        public_key_gives(PERK_ERR_KEY, PK, key, SK, W);
        if (edits[i].signing_sees_it) sign_gives(PERK_ERR_KEY, S, SIG, message, key, SK, steady, W);
    }
}

typedef struct {
    enum { HONEST, CHANGES, GROWS, FAILS, OVERSTATES } fault;
    int in_reading, readings;
} storage;

static ptrdiff_t read_storage(void *user, size_t offset, uint8_t *to, size_t size) {
    storage *s = user;
    s->readings += offset == 0;
    const int fault = s->readings == s->in_reading ? (int)s->fault : HONEST;
    if (fault == FAILS && offset) return -1;
    if (fault == OVERSTATES) return (ptrdiff_t)size + 1;
    if (fault == GROWS && offset == MESSAGE) return *to = 0, 1;
    if (offset >= MESSAGE) return 0;
    size = size < 125 ? 1 : 125; /* which divides MESSAGE */
    memcpy(to, message + offset, size);
    if (fault == CHANGES && offset + size == MESSAGE) to[size - 1] ^= 1;
    return (ptrdiff_t)size;
}

static void reader_gives(int result, storage s) {
    const perk_reader reader = {read_storage, &s};
    GIVES(result, perk_meds_sign_reader(S, out.sig, SIG, &reader, sk, SK, steady, NULL, out.w, W));
    CHECK(s.readings == s.in_reading);
    if (result != PERK_OK) ZEROS(sig, SIG);
}

typedef struct {
    uint32_t calls, done, total, cancels_at;
} watch;

static int progress(void *user, uint32_t done, uint32_t total) {
    watch *w = user;
    CHECK(done >= w->done && done <= w->done + 8 && total == 144);
    w->done = done, w->total = total;
    return ++w->calls == w->cancels_at;
}

static void check_readers_and_progress(void) {
    uint8_t sig[SIG];
    reader_gives(PERK_ERR_READ, (storage){FAILS, 1, 0});
    reader_gives(PERK_ERR_READ, (storage){OVERSTATES, 1, 0});
    reader_gives(PERK_ERR_READ, (storage){FAILS, 2, 0});
    reader_gives(PERK_ERR_READ, (storage){CHANGES, 2, 0});
    reader_gives(PERK_ERR_READ, (storage){GROWS, 2, 0});
    reader_gives(PERK_OK, (storage){HONEST, 2, 0});

    /* The same signature from memory, over its own message. */
    memcpy(sig, message, MESSAGE);
    CHECK(perk_meds_sign(S, sig, SIG, sig, MESSAGE, sk, SK, steady, NULL, out.w, W) == PERK_OK);
    CHECK(memcmp(sig, out.sig, SIG) == 0);

    for (uint32_t cancels_at = 0; cancels_at <= 15; cancels_at += 5) {
        watch w = {.cancels_at = cancels_at};
        const perk_sig_request request = {.scheme = S,
                                          .key = pk,
                                          .key_size = PK,
                                          .workspace = out.w,
                                          .workspace_size = W,
                                          .progress = progress,
                                          .progress_user = &w};
        const int result = perk_sig_verify(&request, sig, SIG, message, MESSAGE);
        CHECK(cancels_at ? result == PERK_ERR_CANCELLED && w.calls == cancels_at
                         : result == PERK_OK && w.done == w.total);
    }
}

int main(void) {
    static const uint64_t another_family[32];
    for (size_t i = 0; i < MESSAGE; i++) message[i] = (uint8_t)(i % 251);
    CHECK(perk_meds_keygen(S, pk, PK, sk, SK, steady, NULL, out.w, KEYGEN) == PERK_OK);
    for (int i = 0; i < 2; i++) {
        const perk_sig *foreign = i ? (const perk_sig *)another_family : NULL;
        check_sizes(foreign);
        check_keys(foreign);
        check_signing(foreign);
    }
    check_damaged_keys();
    check_readers_and_progress();
    PRINT("ok");
    return 0;
}
