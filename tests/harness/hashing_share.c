/* Sends the percentage of each call's cycles that is counted as hashing. */
#include "aes-publicinputs.h"
#include "hal.h"
#include "keccakf1600.h"
#include "nistseedexpander.h"
#include "sendfn.h"
#include "sha2.h"
#include "sp800-185.h"

unsigned long long hash_cycles;

#define SEND_SHARE(label, call)                                                                    \
    do {                                                                                           \
        hash_cycles = 0;                                                                           \
        uint64_t start = hal_get_time();                                                           \
        call;                                                                                      \
        send_unsignedll(label, 100 * hash_cycles / (hal_get_time() - start));                      \
    } while (0)

int main(void) {
    static uint64_t words[128];
    static aes128ctx_publicinputs aes;
    static AES_XOF_struct expander;
    uint8_t *bytes = (uint8_t *)words;
    hal_setup(CLOCK_BENCHMARK);
    seedexpander_init(&expander, bytes, bytes, 1000);
    SEND_SHARE("shake:", shake256(bytes, 32, bytes, sizeof words));
    SEND_SHARE("cshake:", cshake128_simple(bytes, 32, 1, bytes, sizeof words));
    SEND_SHARE("permutation:", KeccakF1600_StatePermute(words));
    SEND_SHARE("sha256:", sha256(bytes, bytes, sizeof words));
    SEND_SHARE("sha384:", sha384(bytes, bytes, sizeof words));
    SEND_SHARE("aes:", aes128_ctr_publicinputs(bytes, sizeof words, bytes, &aes));
    SEND_SHARE("seedexpander:", seedexpander(&expander, bytes, 100));
    sha512(bytes, bytes, 0);
    send_unsigned("own sha512:", bytes[0]);
    return 0;
}
