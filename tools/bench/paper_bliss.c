/* Times the steps in table 3 of the BLISS paper. Each round has its own key and signature. */
#include "../../crypto_sign/bliss/encoding.h"
#include "../../crypto_sign/bliss/sampler.h"
#include "../../crypto_sign/bliss/signer.h"
#include "hal.h"

static uint8_t public_key[PERK_BLISS_I_PUBLIC_KEY_BYTES], secret_key[PERK_BLISS_I_SECRET_KEY_BYTES];
static uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES];
static uint8_t workspace[PERK_BLISS_I_KEYGEN_WORKSPACE_MIN];
static perk_bliss_signer signer;

#define TIME(label, step)                                                                          \
    do {                                                                                           \
        const uint64_t start = hal_get_time();                                                     \
        step;                                                                                      \
        hal_send_value(label ":", hal_get_time() - start);                                         \
    } while (0)

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    hal_random(out, size);
    return 0;
}

static void multiply(int16_t *a, int16_t *b) {
    perk_ntt12289_forward(a, BLISS_N);
    perk_ntt12289_forward(b, BLISS_N);
    perk_ntt12289_multiply(a, b, BLISS_N);
    perk_ntt12289_inverse(a, BLISS_N);
}

static void sample(const perk_bliss_sampler *sampler) {
    int16_t *y = signer.polynomials.attempt.y;
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, signer.seed, 0);
    sampler->run(sampler, &stream, y, y + BLISS_N);
}

static void time_key_steps(void) {
    perk_bliss_key_values *values = &signer.polynomials.key;
    uint32_t passes;
    perk_bliss_transform_key(values, secret_key);
    TIME("n_kappa", passes = perk_bliss_passes_n_kappa(values));
    TIME("inversion", perk_bliss_derive_public_key(workspace, values));
    if (!passes || memcmp(workspace, public_key, sizeof public_key) != 0)
        hal_fail("the steps do not give the key");
}

static void time_signature_steps(void) {
    perk_bliss_attempt *attempt = &signer.polynomials.attempt;
    perk_bliss_decoder decoder = {0};
    perk_bliss_products products;
    perk_sha512 hash;
    const size_t size = perk_bliss_signer_run(&signer, &perk_bliss_i, signature, secret_key);
    size_t encoded, decoded;
    TIME("oracle", perk_bliss_oracle(signer.c, &hash, signer.mu, attempt->u));
    TIME("encode", encoded = perk_bliss_encode(signature, attempt, signer.c));
    TIME("decode", decoded = perk_bliss_decode(&decoder, attempt->y, signature, size));
    if (!size || encoded != size || decoded != size)
        hal_fail("the steps do not give the signature");
    TIME("sparse", perk_bliss_add_sparse_product(&products, attempt->y, secret_key, signer.c, 0));
    TIME("multiply", multiply(attempt->y, attempt->y + BLISS_N));
}

int main(void) {
    hal_setup(MUPQ_BENCHMARK_CLOCK);
    for (unsigned round = 0; round < MUPQ_ITERATIONS; round++) {
        if (perk_bliss_keygen(public_key, sizeof public_key, secret_key, sizeof secret_key, draw,
                              NULL, workspace, sizeof workspace) != PERK_OK)
            hal_fail("no key is made");
        hal_random(signer.seed, sizeof signer.seed);
        TIME("nothing", (void)0);
        time_key_steps();
        time_signature_steps();
        TIME("bliss-i", sample(&perk_bliss_i));
        TIME("bliss-i-ber", sample(&perk_bliss_i_ber));
        TIME("bliss-i-ky", sample(&perk_bliss_i_ky));
        TIME("bliss-i-zig512", sample(&perk_bliss_i_zig512));
        TIME("bliss-i-zig256", sample(&perk_bliss_i_zig256));
        TIME("bliss-i-zig128", sample(&perk_bliss_i_zig128));
        TIME("ntt", perk_ntt12289_forward(signer.polynomials.attempt.y, BLISS_N));
        hal_send_str("+");
    }
    return 0;
}
