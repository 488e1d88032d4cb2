/* Makes a key, signs and verifies, and reports the stack that this took. */
#include <perk.h>
#include <zephyr/kernel.h>
#include <zephyr/random/random.h>

static uint8_t public_key[PERK_128_FAST_3_PUBLIC_KEY_BYTES];
static uint8_t secret_key[PERK_128_FAST_3_SECRET_KEY_BYTES];
static uint8_t signature[PERK_128_FAST_3_SIGNATURE_BYTES];
static uint8_t workspace[8192]; /* any size from the minimum up; more is faster */
static uint8_t message[] = "Hello from Zephyr";

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    return sys_csrand_get(out, size);
}

static int verify(void) {
    return perk_verify(&perk_128_fast_3, signature, sizeof signature, message, sizeof message,
                       public_key, sizeof public_key, workspace, sizeof workspace);
}

int main(void) {
    int result = perk_keygen(&perk_128_fast_3, public_key, sizeof public_key, secret_key,
                             sizeof secret_key, draw, NULL, workspace, sizeof workspace);
    if (result == PERK_OK)
        result = perk_sign(&perk_128_fast_3, signature, sizeof signature, message, sizeof message,
                           secret_key, sizeof secret_key, draw, NULL, workspace, sizeof workspace);
    if (result == PERK_OK) result = verify();
    printk("Signed and verified: %s\n", perk_strerror(result));
    message[0] ^= 1;
    if (result == PERK_OK) printk("With a changed message: %s\n", perk_strerror(verify()));

#if defined(CONFIG_INIT_STACKS) && defined(CONFIG_THREAD_STACK_INFO)
    size_t unused;
    if (k_thread_stack_space_get(k_current_get(), &unused) == 0)
        printk("Stack: %zu of %d bytes\n", CONFIG_MAIN_STACK_SIZE - unused, CONFIG_MAIN_STACK_SIZE);
#endif
    return 0;
}
