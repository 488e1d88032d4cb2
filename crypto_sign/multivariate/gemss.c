/* GeMSS-128. BROKEN: see perk_sig_gemss.h.
 *
 * For k = 4, 3, 2, 1 a step computes S_(k-1) = P(S_k, X_k) + D_k, and S_0 must be zero. The hint is
 * S_3, S_2 and S_1. With it, one pass evaluates all four steps, each in one bit of the labels. It
 * needs no trust: S_4 is in the signature, so each step holds only with the true next S.
 *
 * Arrays are in the order of the steps, so index 0 belongs to k = 4. */
#include "multivariate.h"
#include "perk_sig_gemss.h"

#if PERK_WITH_GEMSS

#if !PERK_ALLOW_BROKEN
#error "GeMSS is broken: its signatures can be forged. To study it, set PERK_ALLOW_BROKEN=1"
#endif

enum {
    N = 186, /* variables: an S, then an X */
    M = 162, /* equations, and bits in an S */
    STEPS = 4,
    EVERY_STEP = (1 << STEPS) - 1,
    S_BYTES = (M + 7) / 8,
    HINT_BYTES = (STEPS - 1) * S_BYTES,
    SIGNATURE_BITS = M + STEPS * (N - M),
    DIGEST_BYTES = 32 /* of SHA3-256 */
};

/* GF(2), four times side by side: the product of labels is their bitwise and. */
static const perk_mv_map map = {.basis = {0x0001, 0x0020, 0x0400, 0x8000},
                                .column_bytes = PERK_MV_NARROW,
                                .block_count = 1,
                                .blocks = {{0, N, 0, N}}};

typedef struct {
    uint8_t outputs[STEPS][S_BYTES];                   /* the hint, and then S_0 */
    uint8_t targets[STEPS][S_BYTES];                   /* D_4 to D_1 */
    uint8_t signature[PERK_GEMSS_128_SIGNATURE_BYTES]; /* S_4, then X_4 to X_1 */
    perk_mv_evaluator evaluator;
} gemss_workspace;

/* D_1 is the first M bits of SHA3-256(message). Each further one comes from hashing the last hash.
 */
static void hash_message(gemss_workspace *w, perk_sig_input *in) {
    perk_sponge *sponge = &w->evaluator.u.sponge;
    uint8_t *digest = perk_mv_piece(&w->evaluator.pass);
    perk_mv_absorb_message(&w->evaluator, in, PERK_SHA3_RATE(DIGEST_BYTES));
    for (size_t step = STEPS; step--;) {
        perk_lanes_store(digest, perk_sponge_hash(sponge), DIGEST_BYTES / PERK_LANE_BYTES);
        memcpy(w->targets[step], digest, S_BYTES);
        w->targets[step][M / 8] &= (1 << M % 8) - 1;
        perk_sponge_init(sponge, PERK_SHA3_RATE(DIGEST_BYTES));
        perk_sponge_absorb(sponge, digest, DIGEST_BYTES);
    }
}

/* Bit `step` of a variable's label is its value in that step, if the step is one of `steps`. */
static void set_labels(gemss_workspace *w, unsigned steps) {
    uint8_t *labels = memset(w->evaluator.labels, 0, sizeof w->evaluator.labels);
    for (size_t i = 0; i < N; i++) {
        unsigned label = 0;
        for (size_t step = STEPS; step--;) {
            const uint8_t *bytes = i < M && step ? w->outputs[step - 1] : w->signature;
            const size_t bit = i < M ? i : i + step * (N - M);
            label = label << 1 | ((unsigned)bytes[bit / 8] >> bit % 8 & 1);
        }
        labels[i] = (uint8_t)(label & steps);
    }
}

/* One of the last two equations, which the key ends with. Each has a bit for the constant, and then
 * for each i those of x_i x_j, with j from 0 to i. Returns its value in each step, as a label.
 *
 * Four j are taken at once, each in one byte of a word. */
static unsigned tail_equation(perk_mv_evaluator *e) {
    uint32_t bits = *perk_mv_take(&e->pass, 1), sum = (bits & 1) * EVERY_STEP;
    size_t held = 7;
    bits >>= 1;
    for (size_t i = 0; i < N; i++) {
        const uint32_t x_i = e->labels[i] * 0x01010101u;
        for (size_t j = 0; j <= i; j += 4) {
            const size_t count = perk_min(4, i + 1 - j);
            if (held < count) {
                bits |= (uint32_t)*perk_mv_take(&e->pass, 1) << held;
                held += 8;
            }
            const uint32_t coefficients = (bits & ((1u << count) - 1)) * 0x00204081u & 0x01010101u;
            sum ^= coefficients * EVERY_STEP & x_i & perk_load32(e->labels + j);
            bits >>= count;
            held -= count;
        }
    }
    sum ^= sum >> 16;
    return (sum ^ sum >> 8) & EVERY_STEP;
}

/* One pass over the key: its constants, its columns and its tail. */
static void evaluate(gemss_workspace *w, perk_sig_input *in, unsigned steps, perk_mv_trust trust) {
    perk_mv_evaluator *e = &w->evaluator;
    set_labels(w, steps);
    memset(e->u.buckets, 0, sizeof e->u.buckets);
    perk_mv_start_pass(&e->pass, in, trust);
    memcpy(perk_mv_bucket(e, EVERY_STEP), perk_mv_take(&e->pass, PERK_MV_NARROW), PERK_MV_NARROW);
    perk_mv_add_columns(e, &map);
    for (unsigned k = 8 * PERK_MV_NARROW; k < M && e->pass.result == PERK_OK; k++)
        perk_mv_bucket(e, tail_equation(e))[k / 8] ^= (uint8_t)(1u << k % 8);
}

/* P(S_k, X_k) + D_k, where P is the sum of the buckets whose label has the step's bit. */
static void output_of(gemss_workspace *w, size_t step, uint8_t out[S_BYTES]) {
    memcpy(out, w->targets[step], S_BYTES);
    for (unsigned label = 1; label < PERK_MV_LABELS; label++) {
        const uint8_t *bucket = perk_mv_bucket(&w->evaluator, label);
        for (size_t k = 0; k < S_BYTES && (label >> step & 1); k++) out[k] ^= bucket[k];
    }
}

static int verify(perk_sig_input *in, void *workspace) {
    gemss_workspace *w = workspace;
    perk_sig_read_signature(in, w->signature, sizeof w->signature);
    hash_message(w, in);
    if (w->signature[SIGNATURE_BITS / 8] >> SIGNATURE_BITS % 8) return PERK_ERR_SIGNATURE;

    /* A hint that is made here gets no more trust than one that arrives. */
    memset(w->outputs, 0, sizeof w->outputs);
    if (!perk_sig_read_hint(in, (uint8_t *)w->outputs, HINT_BYTES)) {
        for (size_t step = 0; step < STEPS - 1; step++) {
            evaluate(w, in, 1u << step, PERK_MV_PEEK);
            output_of(w, step, w->outputs[step]);
        }
        perk_sig_share_hint(in, (const uint8_t *)w->outputs, HINT_BYTES);
    }

    evaluate(w, in, EVERY_STEP, PERK_MV_CHECKED);
    if (perk_mv_check_key(&w->evaluator.pass) != PERK_OK) return PERK_ERR_KEY;

    /* Whole bytes are compared, which refuses a set padding bit in the hint. */
    uint8_t *output = perk_mv_piece(&w->evaluator.pass);
    for (size_t step = 0; step < STEPS; step++) {
        output_of(w, step, output);
        if (!perk_equal(output, w->outputs[step], S_BYTES)) return PERK_ERR_SIGNATURE;
    }
    perk_mark_if(&in->tally, 1); /* forging needs no glitch, so nothing is checked twice */
    return PERK_OK;
}

PERK_MV_DESCRIBE(gemss_128, PERK_GEMSS_128, "gemss-128", verify, map, gemss_workspace);

const perk_sig_family perk_sig_family_gemss = {
    PERK_MV_FAMILY,
    .standing = "broken",
    .signing_advice = "sign with GeMSS's reference code",
    .hint_bytes = HINT_BYTES,
};

#endif
