/* Known answers of the one scheme that `make nist-lib` has built. */
#include "api.h"
#include "randombytes.h"
#include "rsp.h"

static struct drbg *randomness;

int randombytes(uint8_t *out, size_t size) {
    drbg_read(randomness, out, size);
    return 0;
}

const char *rsp_answer(struct answer *answer, const char *scheme_name, struct drbg *generator,
                       const uint8_t *message, size_t size) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
    static uint8_t sm[CRYPTO_BYTES + MAX_MESSAGE_BYTES];
    (void)scheme_name;
    randomness = generator;
    *answer = (struct answer){pk, sk, sm, sizeof pk, sizeof sk, 0};
    if (crypto_sign_keypair(pk, sk) != 0) return "crypto_sign_keypair() fails";
    return crypto_sign(sm, &answer->sm_size, message, size, sk) ? "crypto_sign() fails" : NULL;
}
