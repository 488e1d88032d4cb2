/* Counts the cycles of each operation. With -DPROFILE_HASHING, also those spent hashing. */
#include "nist_api.h"
#include "randombytes.h"

enum { MESSAGE_BYTES = 59 };

/* The scheme's hash functions add to this. */
unsigned long long hash_cycles;

#ifdef PROFILE_HASHING
enum { HASHING = 1 };
#else
enum { HASHING = 0 };
#endif

static uint8_t pk[MUPQ_PK_BYTES], sk[MUPQ_SK_BYTES], sm[MUPQ_SIGNATURE_BYTES + MESSAGE_BYTES];
/* pqm4 signs in place here, which spoils the signatures of PQClean's SPHINCS+. */
static uint8_t m[MESSAGE_BYTES];

#define TIME(label, call, otherwise)                                                               \
    do {                                                                                           \
        hash_cycles = 0;                                                                           \
        uint64_t start = hal_get_time();                                                           \
        int status = (call);                                                                       \
        hal_send_value(label " cycles:", hal_get_time() - start);                                  \
        if (HASHING) hal_send_value(label " hash cycles:", hash_cycles);                           \
        require(status == 0, otherwise);                                                           \
    } while (0)

int main(void) {
    hal_setup(MUPQ_BENCHMARK_CLOCK);
    for (unsigned i = 0; i < MUPQ_ITERATIONS; i++) {
        size_t size = 0;
        TIME("keypair", scheme_keypair(pk, sk), KEYPAIR_FAILED);
        randombytes(m, MESSAGE_BYTES);
        TIME("sign", scheme_sign(sm, &size, m, MESSAGE_BYTES, sk), SIGN_FAILED);
        TIME("verify", scheme_open(sm, &size, sm, size, pk), OPEN_FAILED);
        hal_send_str("+");
    }
    return 0;
}
