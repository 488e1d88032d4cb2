/* For each record, prints a line: scheme, public key, secret key, signature, and the verdict. */
#include "known_answers.h"

#include "board.h"

#include <perk.h>
#include <string.h>

static uint8_t public_key[PERK_MAX_PUBLIC_KEY_BYTES], secret_key[PERK_MAX_SECRET_KEY_BYTES];
static uint8_t signature[PERK_MAX_SIGNATURE_BYTES];

/* Used from an odd address, where the Cortex-M0 faults on any access wider than a byte. */
static _Alignas(8) uint8_t workspace[1 + 16 * 1024];

static int replay(void *user, uint8_t *out, size_t size) {
    const uint8_t **next = (const uint8_t **)user;
    memcpy(out, *next, size);
    *next += size;
    return 0;
}

static void print_field(const uint8_t *bytes, size_t size) {
    board_put(' ');
    for (size_t i = 0; i < size; i++) {
        board_put((uint8_t) "0123456789ABCDEF"[bytes[i] >> 4]);
        board_put((uint8_t) "0123456789ABCDEF"[bytes[i] & 15]);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): a hardened build's hooks
 */
#if defined(__arm__)
const uintptr_t __stack_chk_guard = 0x3C5A7E00;
void __stack_chk_fail(void) {
    __builtin_trap();
}
void __cyg_profile_func_enter(void *function, void *caller) {
    (void)function, (void)caller;
}
void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function, (void)caller;
}
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static int count(void *ticks, uint32_t done, uint32_t total) {
    ++*(unsigned *)ticks;
    return done > total;
}

static int answer(const record *in) {
    const perk_scheme *scheme = perk_scheme_named(in->scheme);
    const size_t public_size = perk_public_key_bytes(scheme);
    const size_t secret_size = perk_secret_key_bytes(scheme);
    const size_t signature_size = perk_signature_bytes(scheme);
    const uint8_t *random = in->key_random;

    int result = perk_keygen(scheme, public_key, public_size, secret_key, secret_size, replay,
                             (void *)&random, workspace + 1, sizeof workspace - 1);
    if (result != PERK_OK) return result;
    result = perk_sign_unhedged(scheme, signature, signature_size, in->message, sizeof in->message,
                                secret_key, secret_size, in->sign_random,
                                3 * perk_seed_bytes(scheme), workspace + 1, sizeof workspace - 1);
    if (result != PERK_OK) return result;
    print_field(public_key, public_size);
    print_field(secret_key, secret_size);
    print_field(signature, signature_size);

    perk_verify_context context;
    unsigned ticks = 0;
    if (perk_verify_init(&context, scheme, signature, signature_size) ||
        perk_verify_set_progress(&context, count, &ticks) ||
        perk_verify_update(&context, in->message, sizeof in->message))
        return PERK_ERR_STATE;
    result =
        perk_verify_final(&context, public_key, public_size, workspace + 1, sizeof workspace - 1);
    return ticks > 100 ? result : PERK_ERR_STATE;
}

int main(void) {
    for (const record *in = records; in->scheme; in++) {
        board_print(in->scheme);
        const int result = answer(in);
        board_put(' ');
        board_print(result == PERK_OK ? "valid" : perk_strerror(result));
        board_print("\n");
    }
    return 0;
}
