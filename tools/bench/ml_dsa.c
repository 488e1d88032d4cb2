/* For each of `seeds`, signs 59 zero bytes with an rnd of zeros, under the key whose seed repeats
 * that byte. It uses the NIST API, or with -DSIGNER goes from the seed to a writer. */
#include <string.h>

#include "hal.h"

extern const uint8_t seeds[];
extern const size_t seed_count;

static const uint8_t message[59];

/* `held` is the RAM that counts besides the stack. */
#define MEASURE(label, call, held)                                                                 \
    do {                                                                                           \
        hal_spraystack();                                                                          \
        const uint64_t start = hal_get_time();                                                     \
        if ((call) != 0) hal_fail(label " fails");                                                 \
        hal_send_value(label "_cycles:", hal_get_time() - start);                                  \
        hal_send_value(label "_ram:", hal_checkstack() + (held));                                  \
    } while (0)

#ifdef SIGNER
#include "perk_sig_ml_dsa.h"

static uint8_t seed[PERK_ML_DSA_SEED_BYTES], workspace[WORKSPACE_BYTES];

/* It stands for a UART, and the signer never sees it. */
typedef struct {
    uint8_t bytes[PERK_ML_DSA_87_SIGNATURE_BYTES];
    size_t size;
} wire;

static int transmit(void *user, const uint8_t *piece, size_t size) {
    wire *const to = user;
    if (size > sizeof to->bytes - to->size) return -1;
    memcpy(to->bytes + to->size, piece, size);
    to->size += size;
    return 0;
}

static int zeros(void *user, uint8_t *out, size_t size) {
    (void)user;
    memset(out, 0, size);
    return 0;
}

/* Not inlined, so that the request lies in the painted stack. */
static __attribute__((noinline)) int sign(wire *to) {
    const perk_signing_request request = {.signer = &SIGNER,
                                          .secret_key = seed,
                                          .secret_key_size = sizeof seed,
                                          .random = zeros,
                                          .workspace = workspace,
                                          .workspace_size = sizeof workspace};
    return perk_sig_sign_writer(&request, transmit, to, message, sizeof message);
}

static void run(uint8_t byte) {
    static wire sent;
    sent.size = 0;
    memset(seed, byte, sizeof seed);
    MEASURE("sign", sign(&sent), sizeof seed + sizeof workspace);
    hal_send_str("signature:");
    hal_send_hex(sent.bytes, sent.size);
}
#else
#include "api.h"
#include "randombytes.h"

static uint8_t drawn;

int randombytes(uint8_t *out, size_t size) {
    memset(out, drawn, size);
    return 0;
}

static void run(uint8_t byte) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
    static uint8_t sm[CRYPTO_BYTES + sizeof message];
    size_t size = 0;
    drawn = byte;
    MEASURE("keygen", crypto_sign_keypair(pk, sk), 0);
    drawn = 0;
    MEASURE("sign", crypto_sign(sm, &size, message, sizeof message, sk), 0);
    hal_send_str("signature:");
    hal_send_hex(sm, CRYPTO_BYTES);
}
#endif

int main(void) {
    hal_setup(CLOCK_BENCHMARK);
    for (size_t i = 0; i < seed_count; i++) {
        run(seeds[i]);
        hal_send_str("+");
    }
    return 0;
}
