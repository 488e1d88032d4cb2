/* The rules at the top of perk_bliss.h and api.h. Prints "ok". */
#include <string.h>

#include "../../../crypto_sign/bliss/api.h"
#include "../check.h"

#define S (&perk_bliss_i)
enum {
    PK = PERK_BLISS_I_PUBLIC_KEY_BYTES,
    SK = PERK_BLISS_I_SECRET_KEY_BYTES,
    SIG = PERK_BLISS_I_SIGNATURE_BYTES,
    KEYGEN = PERK_BLISS_I_KEYGEN_WORKSPACE_MIN,
    SIGN = PERK_BLISS_I_SIGN_WORKSPACE_MIN,
    MESSAGE = 300,
    ROOM = 4096,
    PAINT = 0xA5
};

static uint8_t pk[PK], sk[SK], message[MESSAGE], good[SIG];
static size_t good_size, draws;

/* All that a call may write. Each array has room to spare, so that an overlap is with one alone. */
static struct {
    uint8_t before[ROOM], pk[ROOM], sk[ROOM], sig[ROOM], w[ROOM];
    size_t sizes[ROOM / sizeof(size_t)];
    perk_bliss_sign_context context;
    uint8_t after[ROOM];
} out;

static int steady(void *user, uint8_t *to, size_t size) {
    CHECK(!user && size == 32);
    memset(to, 7, size);
    draws++;
    return 0;
}

/* Like one that fails halfway. */
static int failing(void *user, uint8_t *to, size_t size) {
    return steady(user, to, size) + 1;
}

static perk_random_fn system_random = steady;

int randombytes(uint8_t *to, size_t size) {
    return system_random(NULL, to, size);
}

static int all_are(const void *bytes, size_t size, int value) {
    while (size && ((const uint8_t *)bytes)[size - 1] == value) size--;
    return size == 0;
}

static void paint(void) {
    memset(&out, PAINT, sizeof out);
    draws = 0;
}

/* Whether those bytes are zeros. They are then painted, so that is_untouched() sees any others. */
static int took_zeros(void *bytes, size_t size) {
    if (!bytes) return 1;
    const int result = all_are(bytes, size, 0);
    memset(bytes, PAINT, size);
    return result;
}

static int is_untouched(void) {
    return all_are(&out, sizeof out, PAINT);
}

/* Whether out.w holds only zeros and paint, and the zeros lie in those bytes. It is painted too. */
static int took_workspace(size_t from, size_t size) {
    for (size_t i = from; i < from + size; i++)
        if (out.w[i] == 0) out.w[i] = PAINT;
    return all_are(out.w, ROOM, PAINT);
}

#define OVERLAPS(call) CHECK((paint(), (call) == PERK_ERR_ARGUMENT && is_untouched() && !draws))

/* ---- Keys ---- */

static void keygen_gives(int result, uint8_t *public_key, size_t pk_size, uint8_t *secret_key,
                         size_t sk_size, perk_random_fn random, uint8_t *w, size_t w_size) {
    paint();
    CHECK(perk_bliss_keygen(public_key, pk_size, secret_key, sk_size, random, NULL, w, w_size) ==
          result);
    CHECK(draws == (result == PERK_ERR_RANDOM) && (!draws || took_workspace(0, KEYGEN)));
    CHECK(took_zeros(public_key, pk_size) && took_zeros(secret_key, sk_size) && is_untouched());
}

static void check_keygen(void) {
    keygen_gives(PERK_ERR_ARGUMENT, NULL, PK, out.sk, SK, steady, out.w, KEYGEN);
    keygen_gives(PERK_ERR_ARGUMENT, out.pk, PK, NULL, SK, steady, out.w, KEYGEN);
    keygen_gives(PERK_ERR_ARGUMENT, out.pk, PK, out.sk, SK, NULL, out.w, KEYGEN);
    keygen_gives(PERK_ERR_ARGUMENT, out.pk, PK, out.sk, SK, steady, NULL, KEYGEN);
    for (size_t more = 0; more <= 2; more += 2) {
        keygen_gives(PERK_ERR_ARGUMENT, out.pk, PK - 1 + more, out.sk, SK, steady, out.w, KEYGEN);
        keygen_gives(PERK_ERR_ARGUMENT, out.pk, PK, out.sk, SK - 1 + more, steady, out.w, KEYGEN);
    }
    keygen_gives(PERK_ERR_WORKSPACE, out.pk, PK, out.sk, SK, steady, out.w, KEYGEN - 1);
    keygen_gives(PERK_ERR_RANDOM, out.pk, PK, out.sk, SK, failing, out.w, KEYGEN);

    OVERLAPS(perk_bliss_keygen(out.sk + SK - 1, PK, out.sk, SK, steady, NULL, out.w, KEYGEN));
    OVERLAPS(perk_bliss_keygen(out.w + KEYGEN - 1, PK, out.sk, SK, steady, NULL, out.w, KEYGEN));
    OVERLAPS(perk_bliss_keygen(out.pk, PK, out.sk, SK, steady, NULL, out.sk + SK - 1, KEYGEN));
}

static void check_the_key_check(void) {
    paint();
    CHECK(perk_bliss_check_secret_key(NULL, SK, out.w, KEYGEN) == PERK_ERR_ARGUMENT);
    CHECK(perk_bliss_check_secret_key(sk, SK, NULL, KEYGEN) == PERK_ERR_ARGUMENT);
    CHECK(perk_bliss_check_secret_key(sk, SK - 1, out.w, KEYGEN) == PERK_ERR_KEY);
    CHECK(perk_bliss_check_secret_key(sk, SK, out.w, KEYGEN - 1) == PERK_ERR_WORKSPACE);
    CHECK(is_untouched());
    OVERLAPS(perk_bliss_check_secret_key(out.sk, SK, out.sk + SK - 1, KEYGEN));
}

/* ---- Signing, at once or in pieces ---- */

typedef struct {
    const perk_bliss_sampler *sampler;
    uint8_t *sig;
    size_t room, *size;
    const uint8_t *message, *sk;
    size_t sk_size;
    perk_random_fn random;
    uint8_t *w;
    size_t w_size;
} call;

static const call usual = {S, out.sig, SIG, out.sizes, message, sk, SK, steady, out.w, SIGN};
static call changed;
#define WITH(change) (changed = usual, changed.change, changed)

static int sign(call c) {
    return perk_bliss_sign(c.sampler, c.sig, c.room, c.size, c.message, MESSAGE, c.sk, c.sk_size,
                           c.random, NULL, c.w, c.w_size);
}

static void start(void) {
    CHECK(perk_bliss_sign_init(&out.context, S, steady, NULL) == PERK_OK);
    CHECK(perk_bliss_sign_update(&out.context, message, MESSAGE) == PERK_OK);
}

static int final(perk_bliss_sign_context *context, call c) {
    return perk_bliss_sign_final(context, c.sig, c.room, c.size, c.sk, c.sk_size, c.w, c.w_size);
}

static int took_context(void) {
    return took_zeros(&out.context, sizeof out.context);
}

static int took_outputs(call c) {
    return took_zeros(c.sig, c.room) && took_zeros(c.size, sizeof *c.size);
}

static int is_good(const uint8_t *sig, size_t size) {
    return size == good_size && memcmp(sig, good, size) == 0;
}

/* Nothing is drawn, and the workspace stays as it was. */
static void sign_refuses(int result, call c) {
    paint();
    CHECK(sign(c) == result && !draws && took_outputs(c) && is_untouched());
}

static void both_refuse(int result, call c) {
    sign_refuses(result, c);
    start();
    CHECK(final(&out.context, c) == result && took_outputs(c) && took_context() && is_untouched());
}

static void both_see_an_overlap(call c) {
    OVERLAPS(sign(c));
    start();
    CHECK(final(&out.context, c) == PERK_ERR_ARGUMENT && took_context() && is_untouched());
}

static void check_signing(void) {
    sign_refuses(PERK_ERR_ARGUMENT, WITH(sampler = NULL));
    sign_refuses(PERK_ERR_ARGUMENT, WITH(message = NULL));
    sign_refuses(PERK_ERR_ARGUMENT, WITH(random = NULL));
    both_refuse(PERK_ERR_ARGUMENT, WITH(sig = NULL));
    both_refuse(PERK_ERR_ARGUMENT, WITH(size = NULL));
    both_refuse(PERK_ERR_ARGUMENT, WITH(sk = NULL));
    both_refuse(PERK_ERR_ARGUMENT, WITH(w = NULL));
    CHECK(good_size < SIG - 1); /* so it would have fitted */
    both_refuse(PERK_ERR_ARGUMENT, WITH(room = SIG - 1));
    both_refuse(PERK_ERR_ARGUMENT, WITH(room = 0));
    both_refuse(PERK_ERR_KEY, WITH(sk_size = SK - 1));
    both_refuse(PERK_ERR_WORKSPACE, WITH(w_size = SIGN - 1));

    paint();
    CHECK(sign(WITH(random = failing)) == PERK_ERR_RANDOM && draws == 1);
    CHECK(took_outputs(usual) && took_workspace(0, SIGN) && is_untouched());

    both_see_an_overlap(WITH(sig = out.w + SIGN - 1));
    both_see_an_overlap(WITH(w = out.sig + SIG - 1));
    both_see_an_overlap(WITH(sk = out.sig + SIG - 1));
    both_see_an_overlap(WITH(sk = out.w + SIGN - 1));
    both_see_an_overlap(WITH(sk = (uint8_t *)(out.sizes + 1) - 1));
    both_see_an_overlap(WITH(sig = (uint8_t *)(out.sizes + 1) - 1));
    both_see_an_overlap(WITH(w = (uint8_t *)out.sizes + 1 - SIGN));

    /* A whole message may lie anywhere. */
    uint8_t *const places[] = {out.sig, out.w, out.w + SIGN - MESSAGE, (uint8_t *)out.sizes};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        CHECK(sign(WITH(message = memcpy(places[i], message, MESSAGE))) == PERK_OK);
        CHECK(is_good(out.sig, *out.sizes));
    }
    CHECK(perk_bliss_sign(S, out.sig, SIG, out.sizes, NULL, 0, sk, SK, steady, NULL, out.w, SIGN) ==
          PERK_OK);
}

static void check_contexts(void) {
    perk_bliss_sign_context *context = &out.context;
    uint8_t *const last = (uint8_t *)(context + 1) - 1;
    paint();
    CHECK(perk_bliss_sign_init(NULL, S, steady, NULL) == PERK_ERR_ARGUMENT);
    CHECK(perk_bliss_sign_update(NULL, message, 1) == PERK_ERR_ARGUMENT);
    CHECK(final(NULL, usual) == PERK_ERR_ARGUMENT && took_outputs(usual));
    CHECK(perk_bliss_sign_init(context, NULL, steady, NULL) == PERK_ERR_ARGUMENT && took_context());
    CHECK(perk_bliss_sign_init(context, S, NULL, NULL) == PERK_ERR_ARGUMENT && took_context());
    CHECK(!draws);
    CHECK(perk_bliss_sign_init(context, S, failing, NULL) == PERK_ERR_RANDOM && took_context());

    /* One that never began, and one that has ended. */
    CHECK(perk_bliss_sign_update(context, message, 1) == PERK_ERR_STATE && took_context());
    CHECK(final(context, usual) == PERK_ERR_STATE && took_outputs(usual) && took_context());
    CHECK(is_untouched());
    start();
    CHECK(final(context, usual) == PERK_OK && is_good(out.sig, *out.sizes));
    CHECK(all_are(context, sizeof *context, 0));
    CHECK(perk_bliss_sign_update(context, message, 1) == PERK_ERR_STATE);
    CHECK(final(context, usual) == PERK_ERR_STATE && took_outputs(usual));

    paint(), start();
    CHECK(perk_bliss_sign_update(context, NULL, 1) == PERK_ERR_ARGUMENT && took_context());
    start();
    CHECK(perk_bliss_sign_update(context, last, 1) == PERK_ERR_ARGUMENT && took_context());
    start();
    CHECK(final(context, WITH(sig = last)) == PERK_ERR_ARGUMENT && took_context());
    start();
    CHECK(final(context, WITH(w = last)) == PERK_ERR_ARGUMENT && took_context());
    CHECK(is_untouched());
    OVERLAPS(final(context, WITH(sk = last)));
}

/* The least workspace serves at any address, and no more than that is used of a larger one. */
static void check_workspaces(void) {
    for (size_t offset = 0; offset < 16; offset++) {
        uint8_t *w = out.w + offset;
        const size_t spare = offset / 8 * 100;
        paint();
        CHECK(perk_bliss_keygen(out.pk, PK, out.sk, SK, steady, NULL, w, KEYGEN + spare) ==
              PERK_OK);
        CHECK(draws == 1 && took_workspace(offset, KEYGEN));
        CHECK(memcmp(out.pk, pk, PK) == 0 && memcmp(out.sk, sk, SK) == 0);
        CHECK(perk_bliss_check_secret_key(sk, SK, w, KEYGEN + spare) == PERK_OK);
        CHECK(took_workspace(offset, KEYGEN));
        paint();
        call c = WITH(w = w);
        c.w_size += spare, c.room += spare;
        CHECK(sign(c) == PERK_OK && is_good(out.sig, *out.sizes));
        CHECK(draws == 1 && took_workspace(offset, SIGN));
    }
}

/* ---- The NIST API ---- */

static void check_nist_errors(void) {
    size_t *size = out.sizes;
    system_random = failing;
    paint();
    CHECK(crypto_sign_keypair(out.pk, out.sk) == PERK_ERR_RANDOM);
    CHECK(took_zeros(out.pk, PK) && took_zeros(out.sk, SK));
    CHECK(crypto_sign_signature(out.sig, size, message, MESSAGE, sk) == PERK_ERR_RANDOM);
    CHECK(took_outputs(usual));
    CHECK(crypto_sign(out.sig, size, memcpy(out.sig, message, MESSAGE), MESSAGE, sk) ==
          PERK_ERR_RANDOM);
    CHECK(took_outputs(WITH(room = SIG + MESSAGE)) && is_untouched());
    system_random = steady;

    CHECK(crypto_sign(out.sig, size, NULL, MESSAGE, sk) == PERK_ERR_ARGUMENT);
    CHECK(took_outputs(WITH(room = SIG + MESSAGE)));
    CHECK(crypto_sign(out.sig, size, message, MESSAGE, NULL) == PERK_ERR_ARGUMENT);
    CHECK(took_outputs(WITH(room = SIG + MESSAGE)));
    CHECK(crypto_sign(out.sig, NULL, message, MESSAGE, sk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(out.sig, SIG + MESSAGE));
    CHECK(crypto_sign(NULL, size, message, MESSAGE, sk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(size, sizeof *size));
    CHECK(crypto_sign(out.sig, size, message, SIZE_MAX - SIG + 1, sk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(size, sizeof *size));
    CHECK(crypto_sign(out.sig, size, message, MESSAGE, out.sig + SIG + MESSAGE - 1) ==
          PERK_ERR_ARGUMENT);
    CHECK(took_zeros(size, sizeof *size) && is_untouched());
    OVERLAPS(crypto_sign((uint8_t *)size + 1, size, message, MESSAGE, sk));

    CHECK(crypto_sign_verify(good, good_size, message, MESSAGE, pk) == PERK_OK);
    CHECK(crypto_sign_verify(NULL, good_size, message, MESSAGE, pk) == PERK_ERR_ARGUMENT);
    CHECK(crypto_sign_verify(good, good_size, NULL, MESSAGE, pk) == PERK_ERR_ARGUMENT);
    CHECK(crypto_sign_verify(good, good_size, message, MESSAGE, NULL) == PERK_ERR_ARGUMENT);
}

static void check_signed_messages(void) {
    static const size_t offsets[] = {0, 1, 700, SIG, SIG + 1, SIG + MESSAGE - 1};
    uint8_t sm[SIG + MESSAGE];
    size_t *size = out.sizes, whole = good_size + MESSAGE;
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) { /* in place */
        uint8_t *m = memcpy(out.sig + offsets[i], message, MESSAGE);
        CHECK(crypto_sign(out.sig, size, m, MESSAGE, sk) == PERK_OK && *size == whole);
        CHECK(is_good(out.sig, good_size) && memcmp(out.sig + good_size, message, MESSAGE) == 0);
        memcpy(sm, out.sig, whole);
        CHECK(crypto_sign_open(m, size, out.sig, whole, pk) == PERK_OK && *size == MESSAGE);
        CHECK(memcmp(m, message, MESSAGE) == 0);
    }
    CHECK(crypto_sign(out.sig, size, NULL, 0, sk) == PERK_OK);
    CHECK(crypto_sign_open(NULL, size, out.sig, *size, pk) == PERK_OK && *size == 0);

    paint();
    CHECK(crypto_sign_open(out.sig, size, sm, whole - 1, pk) == PERK_ERR_SIGNATURE);
    CHECK(took_outputs(WITH(room = MESSAGE - 1)));
    CHECK(crypto_sign_open(out.sig, size, sm, whole, NULL) == PERK_ERR_ARGUMENT);
    CHECK(took_outputs(WITH(room = MESSAGE)));
    CHECK(crypto_sign_open(out.sig, NULL, sm, whole, pk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(out.sig, MESSAGE));
    CHECK(crypto_sign_open(NULL, size, sm, whole, pk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(size, sizeof *size));
    CHECK(crypto_sign_open(out.sig, size, NULL, whole, pk) == PERK_ERR_ARGUMENT);
    CHECK(took_outputs(WITH(room = whole - SIG)));
    CHECK(crypto_sign_open(out.pk + PK - 1, size, sm, whole, out.pk) == PERK_ERR_ARGUMENT);
    CHECK(took_zeros(size, sizeof *size) && is_untouched());
    OVERLAPS(crypto_sign_open((uint8_t *)size + 1, size, sm, whole, pk));
}

int main(void) {
    for (size_t i = 0; i < MESSAGE; i++) message[i] = (uint8_t)(i % 251);
    CHECK(crypto_sign_keypair(pk, sk) == PERK_OK);
    CHECK(crypto_sign_signature(good, &good_size, message, MESSAGE, sk) == PERK_OK);
    check_keygen();
    check_the_key_check();
    check_signing();
    check_contexts();
    check_workspaces();
    check_nist_errors();
    check_signed_messages();
    PRINT("ok");
    return 0;
}
