#include "signing.h"

#include "base/bytes.h"
#include "input.h"
#include "process.h"
#include "schemes.h"

const char *advise_image_steps(const arguments *given) {
    if (strcmp(given->command, "image sign") != 0) return "";
    return ". An image takes three steps: 'perk image message' writes the bytes, your signer signs "
           "them, and 'perk image attach' adds the signature";
}

void require_signer(const arguments *given, const perk_sig *scheme, const char *subject) {
    const char *advice = family_of(scheme)->signing_advice;
    if (signer_of(scheme)) return;
    fail(subject, "this command only verifies %s; %s%s", scheme->name,
         advice ? advice : "sign with the library", advise_image_steps(given));
}

/* A workspace of over 1 MiB would save only milliseconds. */
static perk_signing_request request_for(const key_file *key, perk_operation operation) {
    const perk_sig_signer *signer = signer_of(key->scheme);
    const size_t size = perk_min(signer->workspace_max[operation], 1 << 20);
    return (perk_signing_request){.signer = signer,
                                  .secret_key = key->bytes,
                                  .secret_key_size = key->size,
                                  .random = system_random,
                                  .workspace = allocate(size),
                                  .workspace_size = size};
}

void make_keys(const perk_sig *scheme, uint8_t *public_key, uint8_t *secret_key) {
    const perk_signing_request request = request_for(&(key_file){.scheme = scheme}, PERK_KEYGEN);
    const size_t size = key_bytes_for(scheme, KEY_SECRET);
    require(perk_sig_keygen(&request, public_key, scheme->key_bytes, secret_key, size),
            scheme->name);
}

static int give_seed(void *user, uint8_t *out, size_t size) {
    memcpy(out, *(const uint8_t **)user, size);
    return 0;
}

const uint8_t *expand_seed(const perk_sig *scheme, const uint8_t *seed) {
    perk_signing_request request = request_for(&(key_file){.scheme = scheme}, PERK_KEYGEN);
    request.random = give_seed;
    request.random_user = (void *)&seed;
    const size_t size = perk_sig_secret_key_bytes(request.signer);
    uint8_t *expanded = allocate(size);
    require(
        perk_sig_keygen(&request, allocate(scheme->key_bytes), scheme->key_bytes, expanded, size),
        scheme->name);
    return expanded;
}

/* Signing checks the range and nothing else. The signature is dropped. */
int is_in_range(const key_file *key) {
    const perk_signing_request request = request_for(key, PERK_SIGN);
    const size_t room = key->scheme->signature_bytes;
    return perk_sig_sign(&request, allocate(room), room, &(size_t){0}, NULL, 0) != PERK_ERR_KEY;
}

const uint8_t *public_key_of(const key_file *key) {
    if (key->public_key) return key->public_key;
    const perk_signing_request request = request_for(key, PERK_KEYGEN);
    uint8_t *out = allocate(key->scheme->key_bytes);
    return perk_sig_public_key(&request, out, key->scheme->key_bytes) == PERK_OK ? out : NULL;
}

static perk_signing_request request_to_sign(const key_file *key, const perk_sig_request *verifier) {
    perk_signing_request request = request_for(key, PERK_SIGN);
    request.context = verifier->context;
    request.context_size = verifier->context_size;
    return request;
}

raw_file sign_message(const key_file *key, const perk_sig_request *verifier,
                      const perk_reader *message, const char *name) {
    const perk_signing_request request = request_to_sign(key, verifier);
    const size_t room = key->scheme->signature_bytes;
    raw_file made = {name, allocate(room), 0};
    const int result = perk_sig_sign_reader(&request, made.bytes, room, &made.size, message);
    /* The command's readers exit if they fail, so the signer has seen two messages. */
    if (result == PERK_ERR_READ) input_changed(name);
    require(result, name);
    return made;
}

raw_file sign_bytes(const key_file *key, const perk_sig_request *verifier,
                    const raw_file *message) {
    const perk_signing_request request = request_to_sign(key, verifier);
    const size_t room = key->scheme->signature_bytes;
    raw_file made = {message->name, allocate(room), 0};
    require(perk_sig_sign(&request, made.bytes, room, &made.size, message->bytes, message->size),
            made.name);
    return made;
}
