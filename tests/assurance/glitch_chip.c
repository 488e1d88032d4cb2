/* The firmware that glitch.py attacks: a bootloader that looks at the result twice. */
#include "../../common/perk_image.h"
#include "../../crypto_sign/meds/meds.h"
#include "../../crypto_sign/multivariate/multivariate.h"
#include "../../crypto_sign/perk/scheme.h"
#include "../../crypto_sign/slh-dsa/slh_dsa.h"
#include "../../tools/assurance/skipping/boot.h"

enum { MEMORY, STREAM, IMAGE, IMAGE_REVOKED, PERK_MEMORY, PERK_STREAM }; /* the ways */

typedef struct {
    const uint8_t *at;
    size_t size;
} part;

typedef struct {
    uint32_t way;
    part key, spare_key, message, signature, whole; /* the whole is a stream or an image */
} job;

typedef struct {
    job given;
    perk_reader reader;
    perk_sig_request request;
    perk_image_key keys[2];
    perk_image_request image_request;
    uint8_t digest[PERK_SIG_MAX_KEY_DIGEST_BYTES];
} task;

extern const perk_sig scheme_under_test; /* the linker is told which it is */
static uint64_t workspace[1024];

ptrdiff_t read_input(void *user, size_t offset, uint8_t *out, size_t size) {
    const part *whole = user;
    if (offset >= whole->size) return 0;
    size = perk_min(size, whole->size - offset);
    memcpy(out, whole->at + offset, size);
    return (ptrdiff_t)size;
}

/* Smaller parameters for the same code. glitch.py cuts the models down alike. */
static const perk_sig *cut_down(void) {
    static perk_sig scheme;
    scheme = scheme_under_test;
#if PERK_WITH_PERK
    static perk_scheme set;
    set = *(const perk_scheme *)scheme.parameters;
    set.n = 19, set.m = 5, set.tau = 2, set.depth = 2;
    scheme.key_bytes = (uint32_t)perk_public_key_bytes(&set);
    scheme.signature_bytes = (uint32_t)perk_signature_bytes(&set);
    scheme.parameters = &set;
#elif PERK_WITH_MEDS
    static perk_meds_set set;
    set = *(const perk_meds_set *)scheme.parameters;
    set.m = 5, set.t = 2, set.w = 1;
    scheme.key_bytes = PERK_MEDS_SEED_BYTES + perk_meds_codeword_bytes(set.m, set.m - 2U);
    scheme.signature_bytes = perk_meds_digest_at(&set) + 2 * (size_t)PERK_MEDS_SEED_BYTES;
    scheme.workspace_min = sizeof workspace;
    scheme.parameters = &set;
#elif PERK_WITH_SLH_DSA
    static perk_slh_parameters set;
    set = *(const perk_slh_parameters *)scheme.parameters;
    set.d = 5, set.h_prime = 8, set.a = 3, set.k = 2;
    scheme.signature_bytes =
        set.n * (1U + set.k * (1U + set.a) + set.d * (2U * set.n + 3 + set.h_prime));
    scheme.parameters = &set;
#elif PERK_WITH_UOV
    static const perk_mv_block blocks[] = {{0, 6, 0, 6}, {0, 6, 6, 10}, {6, 10, 6, 10}};
    static perk_mv_map map;
    map = *(const perk_mv_map *)scheme.parameters;
    memcpy(map.blocks, blocks, sizeof blocks);
    scheme.key_bytes = 10 * 11 / 2 * PERK_MV_WIDE;
    scheme.parameters = &map;
#endif
    return &scheme;
}

const task *prepare(const job *given) {
    static task tasks[2];
    task *t = &tasks[tasks[0].reader.read != NULL];
    const perk_sig *scheme = cut_down();
    t->given = *given;
    t->reader = (perk_reader){read_input, &t->given.whole};
    t->keys[0] = (perk_image_key){scheme, given->spare_key.at, given->spare_key.size, 0};
    t->keys[1] =
        (perk_image_key){scheme, given->key.at, given->key.size, given->way == IMAGE_REVOKED};
    t->image_request = (perk_image_request){.keys = t->keys,
                                            .key_count = 2,
                                            .workspace = workspace,
                                            .workspace_size = sizeof workspace};
    t->request = (perk_sig_request){.scheme = scheme,
                                    .key = given->key.at,
                                    .key_size = given->key.size,
                                    .workspace = workspace,
                                    .workspace_size = scheme->workspace_min};
    if (perk_sig_key_digest(&t->request, t->digest, scheme->key_digest_bytes) != PERK_OK)
        return NULL;
    if (given->way == STREAM) {
        t->request.key = NULL, t->request.key_size = 0;
        t->request.key_digest = t->digest, t->request.key_digest_size = scheme->key_digest_bytes;
    }
    memset(workspace, 0, sizeof workspace);
    return t;
}

static PERK_NOINLINE void from_memory(const task *t) {
    const job *j = &t->given;
    result = perk_sig_verify(&t->request, j->signature.at, j->signature.size, j->message.at,
                             j->message.size);
}

static PERK_NOINLINE void from_stream(const task *t) {
    result = perk_sig_verify_stream(&t->request, &t->reader, NULL, NULL);
}

static PERK_NOINLINE void from_image(const task *t) {
    perk_image_info info;
    result = perk_image_verify(&t->image_request, &t->reader, t->given.whole.size, &info);
}

#if PERK_WITH_PERK
static PERK_NOINLINE void perk_from_memory(const task *t) {
    const job *j = &t->given;
    result = perk_verify(t->request.scheme->parameters, j->signature.at, j->signature.size,
                         j->message.at, j->message.size, j->key.at, j->key.size, workspace,
                         t->request.workspace_size);
}

/* Only the final's result is a verdict, and it repeats any earlier error. */
static PERK_NOINLINE void perk_from_stream(const task *t) {
    const perk_sig *scheme = t->request.scheme;
    perk_verify_context context;
    uint8_t message[64];
    uint64_t size;
    if (perk_stream_init(&context, scheme->parameters, &t->reader, &size) == PERK_OK &&
        size <= sizeof message)
        (void)!perk_stream_read(&context, message, (size_t)size);
    result = perk_stream_final_digest(&context, t->digest, scheme->key_digest_bytes, workspace,
                                      t->request.workspace_size);
}
#endif

void attempt(const task *t) {
    static void (*const ways[])(const task *) = {
        from_memory,
        from_stream,
        from_image,
        from_image,
#if PERK_WITH_PERK
        perk_from_memory,
        perk_from_stream,
#endif
    };
    result = PERK_ERR_SIGNATURE;
    ways[t->given.way](t);
    if (result == PERK_OK) boot();
}
