/* ML-DSA's three signers. */
#include "../../common/secret/wipe_stack.h"
#include "signer.h"

#if PERK_WITH_ML_DSA

void perk_ml_dsa_wipe_stack(void);
PERK_DEFINE_STACK_WIPE(perk_ml_dsa_wipe_stack, PERK_WIPE_DEPTH(640, 1024, 2048))

static const perk_signing_family family = {.keygen = perk_ml_dsa_keygen,
                                           .public_key =
                                               PERK_NIST_ONLY ? NULL : perk_ml_dsa_public_key,
                                           .sign = perk_ml_dsa_sign,
                                           .wipe_stack = perk_ml_dsa_wipe_stack,
                                           .writes_in_pieces = 1};

#define WORKSPACES(n, end)                                                                         \
    {                                                                                              \
        PERK_ML_DSA_##n##_KEYGEN_WORKSPACE_##end, PERK_ML_DSA_##n##_SIGN_WORKSPACE_##end,          \
            PERK_ML_DSA_##n##_VERIFY_WORKSPACE_MIN, PERK_ML_DSA_##n##_SIGN_WRITER_WORKSPACE_##end  \
    }

/* The array's size is negative unless the header's size is that of the layout, with room to align
 * it. */
#define HOLDS(n, size, layout)                                                                     \
    typedef char holds_##n##_##size[PERK_ML_DSA_##n##_##size == 8 + (layout) ? 1 : -1];
#define ROW sizeof(perk_ml_dsa_row)

#define SIGNER(n, k, l, tau, eta, omega, z_bits, ...)                                              \
    HOLDS(n, KEYGEN_WORKSPACE_MIN, ML_DSA_KEYGEN_MEMORY_BYTES + ROW)                               \
    HOLDS(n, KEYGEN_WORKSPACE_MAX, ML_DSA_KEYGEN_MEMORY_BYTES + ROW * (k))                         \
    HOLDS(n, SIGN_WORKSPACE_MIN, sizeof(perk_ml_dsa_memory) + ROW + ML_DSA_T0_BYTES)               \
    HOLDS(n, SIGN_WORKSPACE_MAX,                                                                   \
          sizeof(perk_ml_dsa_memory) + PERK_ML_DSA_##n##_SECRET_KEY_BYTES + ROW * (k) +            \
              (ROW * (k) + ML_DSA_PACKED_BYTES(z_bits) + sizeof(perk_ml_dsa_poly)) * (l))          \
    static const perk_ml_dsa_codes codes_##n = {{eta, 2 + (eta) / 2},                              \
                                                {1 << ((z_bits)-1), z_bits}};                      \
    const perk_sig_signer perk_signer_ml_dsa_##n = {.family = &family,                             \
                                                    .scheme = &perk_sig_ml_dsa_##n,                \
                                                    .parameters = &codes_##n,                      \
                                                    .secret_key_bytes =                            \
                                                        PERK_ML_DSA_##n##_SECRET_KEY_BYTES,        \
                                                    .seed_bytes = PERK_ML_DSA_SEED_BYTES,          \
                                                    .workspace_min = WORKSPACES(n, MIN),           \
                                                    .workspace_max = WORKSPACES(n, MAX)};

ML_DSA_SETS(SIGNER)

#endif
