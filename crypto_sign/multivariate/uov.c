/* UOV's set Is with the classic key. */
#include "multivariate.h"
#include "perk_sig_uov.h"

#if PERK_WITH_UOV

enum { N = 160, VINEGAR = 96 };

/* GF(16) as polynomials: bits 0 to 3 stand for 1, z, z^2 and z^3, with z^4 = z + 1. The key has the
 * blocks P1, P2 and P3: vinegar by vinegar, vinegar by oil, and oil by oil. */
static const perk_mv_map map = {
    .basis = {0x8421, 0x3842, 0x6384, 0xC638},
    .column_bytes = PERK_MV_WIDE,
    .block_count = 3,
    .blocks = {{0, VINEGAR, 0, VINEGAR}, {0, VINEGAR, VINEGAR, N}, {VINEGAR, N, VINEGAR, N}}};

/* Ends a copy of the hash. Not inlined: that would lie on the stack while the key is read. */
static PERK_NOINLINE void make_target(uint8_t target[PERK_MV_WIDE], const perk_sponge *hash) {
    perk_sponge copy = *hash;
    perk_sponge_shake(&copy);
    perk_sponge_squeeze(&copy, target, PERK_MV_WIDE);
}

static int verify(perk_sig_input *in, void *workspace) {
    perk_mv_gf16_workspace *w = workspace;
    perk_sponge *sponge = &w->evaluator.u.sponge;
    perk_sig_read_signature(in, w->signature, N / 2 + PERK_MV_SALT_BYTES);

    /* The target is SHAKE256(message || salt). Twice: anyone can sign for one that a glitch has
     * left at zero, or as it was absorbed. */
    uint8_t target_again[PERK_MV_WIDE];
    perk_mv_absorb_message(&w->evaluator, in, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, w->signature + N / 2, PERK_MV_SALT_BYTES);
    make_target(w->target, sponge);
    make_target(target_again, sponge);

    const int result = perk_mv_gf16_verify(in, w);
    perk_spoil_unless(&in->tally,
                      perk_equal(perk_mv_bucket(&w->evaluator, 1), target_again, PERK_MV_WIDE));
    return result;
}

PERK_MV_DESCRIBE(uov_is_classic, PERK_UOV_IS_CLASSIC, "uov-is-classic", verify, map,
                 perk_mv_gf16_workspace);

const perk_sig_family perk_sig_family_uov = {
    PERK_MV_FAMILY,
    .standing = "candidate",
    .signing_advice = "sign with UOV's reference code, pqov",
};

#endif
