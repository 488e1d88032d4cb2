/* Rainbow's set I with the classic key. BROKEN: see perk_sig_rainbow.h. */
#include "multivariate.h"
#include "perk_sig_rainbow.h"

#if PERK_WITH_RAINBOW

#if !PERK_ALLOW_BROKEN
#error "Rainbow is broken: its signatures can be forged. To study it, set PERK_ALLOW_BROKEN=1"
#endif

enum { N = 100 };

/* GF(16) as a tower: bits 0 to 3 stand for 1, a, b and ab, with a^2 = a + 1 and b^2 = b + a. */
static const perk_mv_map map = {.basis = {0x8421, 0xC832, 0xB684, 0xDBC8},
                                .column_bytes = PERK_MV_WIDE,
                                .block_count = 1,
                                .blocks = {{0, N, 0, N}}};

static int verify(perk_sig_input *in, void *workspace) {
    perk_mv_gf16_workspace *w = workspace;
    perk_sha256 *hash = &w->evaluator.pass.hash;
    uint8_t *piece = perk_mv_piece(&w->evaluator.pass);
    perk_sig_read_signature(in, w->signature, N / 2 + PERK_MV_SALT_BYTES);

    /* The target is SHA-256(SHA-256(message) || salt). */
    perk_sha256_init(hash);
    for (size_t size; (size = perk_sig_read_message(in, piece, PERK_MV_PIECE_BYTES)) != 0;)
        perk_sha256_absorb(hash, piece, size);
    perk_sha256_finish(hash, w->target, sizeof w->target);
    perk_sha256_init(hash);
    perk_sha256_absorb(hash, w->target, sizeof w->target);
    perk_sha256_absorb(hash, w->signature + N / 2, PERK_MV_SALT_BYTES);
    perk_sha256_finish(hash, w->target, sizeof w->target);

    return perk_mv_gf16_verify(in, w);
}

PERK_MV_DESCRIBE(rainbow_i_classic, PERK_RAINBOW_I_CLASSIC, "rainbow-i-classic", verify, map,
                 perk_mv_gf16_workspace);

const perk_sig_family perk_sig_family_rainbow = {
    PERK_MV_FAMILY,
    .standing = "broken",
    .signing_advice = "sign with Rainbow's reference code of round 3",
};

#endif
