/* Writes COUNT records for test_statistics.py, the same ones on every run.
 *
 *     statistics values SCHEME_NUMBER COUNT           the 1,024 values of one run of the sampler
 *     statistics signatures SCHEME_NUMBER COUNT <KEY  attempts, size, and the signature's buffer */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sampler.h"

static const perk_sig_signer *const signers[] = {
    &perk_signer_bliss_i,        &perk_signer_bliss_i_ber,    &perk_signer_bliss_i_ky,
    &perk_signer_bliss_i_zig128, &perk_signer_bliss_i_zig256, &perk_signer_bliss_i_zig512};

static struct {
    uint16_t attempts, size;
    uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES];
} record;

static int write_values(const perk_bliss_sampler *sampler, uint32_t number) {
    static const uint8_t key[BLISS_SEED_BYTES] = "statistics";
    int16_t values[2 * BLISS_N];
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, key, number);
    sampler->run(sampler, &stream, values, values + sizeof values / sizeof *values);
    return fwrite(values, sizeof values, 1, stdout) == 1;
}

/* Each attempt runs the sampler once. */
static void count_and_run(const perk_bliss_sampler *counter, perk_bliss_keystream *stream,
                          int16_t *out, const int16_t *end) {
    const perk_bliss_sampler *sampler = counter->parameters;
    record.attempts++;
    sampler->run(sampler, stream, out, end);
}

static int draw(void *number, uint8_t *out, size_t size) {
    memset(out, 0, size);
    memcpy(out, number, sizeof(uint32_t));
    return 0;
}

static int write_signature(perk_sig_signer signer, uint32_t number, const uint8_t *key) {
    const perk_bliss_sampler *sampler = signer.parameters,
                             counter = {count_and_run, sampler, sampler->number};
    uint8_t workspace[PERK_BLISS_I_SIGN_WORKSPACE_MIN];
    const perk_signing_request request = {
        &signer, key,       signer.secret_key_bytes,           draw,
        &number, workspace, .workspace_size = sizeof workspace};
    size_t size = 0;
    signer.parameters = &counter;
    record.attempts = 0;
    const int result =
        perk_sig_sign(&request, record.signature, sizeof record.signature, &size, NULL, 0);
    record.size = (uint16_t)size;
    return result == PERK_OK && fwrite(&record, sizeof record, 1, stdout) == 1;
}

int main(int argc, char **argv) {
    uint8_t key[PERK_BLISS_I_SECRET_KEY_BYTES];
    if (argc != 4) return 2;
    const int signs = strcmp(argv[1], "signatures") == 0;
    const unsigned long scheme = strtoul(argv[2], NULL, 10), count = strtoul(argv[3], NULL, 10);
    if (scheme >= sizeof signers / sizeof(const perk_sig_signer *)) return 2;
    if (signs && fread(key, sizeof key, 1, stdin) != 1) return 2;
    for (uint32_t i = 0; i < count; i++)
        if (!(signs ? write_signature(*signers[scheme], i, key)
                    : write_values(signers[scheme]->parameters, i)))
            return 1;
    return 0;
}
