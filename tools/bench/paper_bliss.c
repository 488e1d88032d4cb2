/* Times the steps in table 3 of the BLISS paper. Each round has its own key and signature. */
#include "../../crypto_sign/bliss/encoding.h"
#include "../../crypto_sign/bliss/sampler.h"
#include "../../crypto_sign/bliss/secret_key.h"
#include "hal.h"

static uint8_t public_key[PERK_BLISS_I_PUBLIC_KEY_BYTES], secret_key[PERK_BLISS_I_SECRET_KEY_BYTES];
static uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES];
static uint8_t workspace[PERK_BLISS_I_SIGN_WORKSPACE_MIN];
static uint8_t seed[PERK_SHA512_BYTES];
static perk_bliss_key_values key_values;
static perk_bliss_attempt values;
static perk_signing_request request;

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

static void sample(const perk_sig_signer *signer) {
    const perk_bliss_sampler *sampler = signer->parameters;
    int16_t *y = values.y;
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, seed, 0);
    sampler->run(sampler, &stream, y, y + BLISS_N);
}

static void time_key_steps(void) {
    uint32_t passes;
    perk_bliss_transform_key(&key_values, secret_key);
    TIME("n_kappa", passes = perk_bliss_passes_n_kappa(&key_values));
    TIME("inversion", perk_bliss_derive_public_key(workspace, &key_values));
    if (!passes || memcmp(workspace, public_key, sizeof public_key) != 0)
        hal_fail("the steps do not give the key");
}

static void time_signature_steps(void) {
    perk_bliss_attempt *attempt = &values;
    perk_bliss_decoder decoder = {0};
    perk_bliss_products products;
    perk_bliss_challenge c;
    perk_sha512 hash;
    size_t size, encoded, decoded;
    request.secret_key = secret_key;
    if (perk_sig_sign(&request, signature, sizeof signature, &size, NULL, 0) != PERK_OK)
        hal_fail("no signature is made");
    TIME("decode", decoded = perk_bliss_decode(&decoder, attempt->y, signature, size));
    /* With u = 0, this z2 gives the signature's h again. */
    for (size_t i = 0; i < BLISS_N; i++)
        attempt->y[BLISS_N + i] =
            (int16_t)(((int32_t)(decoder.h[i / 16] << 2 * (i % 16)) >> 30) * (1 << BLISS_D));
    TIME("oracle", perk_bliss_oracle(c, &hash, seed, attempt->u));
    TIME("encode", (perk_bliss_compress(attempt),
                    encoded = perk_bliss_encode(signature, attempt->y, decoder.c)));
    if (encoded != size || decoded != size) hal_fail("the steps do not give the signature");
    TIME("sparse", perk_bliss_add_sparse_product(&products, attempt->y, secret_key, c, 0));
    TIME("multiply", multiply(attempt->y, attempt->y + BLISS_N));
}

int main(void) {
    hal_setup(MUPQ_BENCHMARK_CLOCK);
    for (unsigned round = 0; round < MUPQ_ITERATIONS; round++) {
        request = (perk_signing_request){.signer = &perk_signer_bliss_i,
                                         .secret_key_size = sizeof secret_key,
                                         .random = draw,
                                         .workspace = workspace,
                                         .workspace_size = sizeof workspace};
        if (perk_sig_keygen(&request, public_key, sizeof public_key, secret_key,
                            sizeof secret_key) != PERK_OK)
            hal_fail("no key is made");
        hal_random(seed, sizeof seed);
        TIME("nothing", (void)0);
        time_key_steps();
        time_signature_steps();
        TIME("bliss-i", sample(&perk_signer_bliss_i));
        TIME("bliss-i-ber", sample(&perk_signer_bliss_i_ber));
        TIME("bliss-i-ky", sample(&perk_signer_bliss_i_ky));
        TIME("bliss-i-zig512", sample(&perk_signer_bliss_i_zig512));
        TIME("bliss-i-zig256", sample(&perk_signer_bliss_i_zig256));
        TIME("bliss-i-zig128", sample(&perk_signer_bliss_i_zig128));
        TIME("ntt", perk_ntt12289_forward(values.y, BLISS_N));
        hal_send_str("+");
    }
    return 0;
}
