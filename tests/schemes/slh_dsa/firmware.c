/* For each case that a test has written into another file, prints the verdict, and how often that
 * called the firmware's own SHA-256. */
#include "../../../crypto_sign/slh-dsa/perk_sig_slh_dsa.h"
#include "board.h"
#include "sha2/compress.h"

extern const perk_sig *const schemes[]; /* ends with null */
extern const uint8_t *const inputs[];   /* key, signature, and 33 bytes of message */

static uint32_t calls;

/* The C twin plays the accelerator. */
void perk_sha256_external(uint32_t state[8], const uint8_t block[64]) {
    if ((uintptr_t)block % 4) board_print("an unaligned block\n");
    perk_sha256_portable(state, state, block);
    calls++;
}

int main(void) {
    static uint8_t workspace[PERK_SLH_DSA_SHA2_256S_VERIFY_WORKSPACE_MIN + 1];
    for (size_t i = 0; schemes[i]; i++) {
        const size_t key_size = perk_sig_key_bytes(schemes[i]);
        const size_t size = perk_sig_signature_bytes(schemes[i]);
        const uint8_t *signature = inputs[i] + key_size;
        const perk_sig_request request = {.scheme = schemes[i],
                                          .key = inputs[i],
                                          .key_size = key_size,
                                          .workspace = workspace + 1,
                                          .workspace_size = sizeof workspace - 1};
        calls = 0;
        const int result = perk_sig_verify(&request, signature, size, signature + size, 33);
        board_print(result == PERK_OK ? "valid " : "invalid ");
        board_print_number(calls);
        board_print("\n");
    }
    return 0;
}
