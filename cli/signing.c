#include "posix.h"

#include "output.h"
#include "process.h"
#include "schemes.h"
#include "signing.h"

void require_signer(const perk_sig *scheme, const char *subject) {
    const char *signers = family_of(scheme)->signing_advice;
    if (signer_of(scheme)) return;
    fail(subject, "this command only verifies %s; %s", scheme->name,
         signers ? signers : "sign with the library");
}

/* `key` is null to make one. A larger workspace would save milliseconds, and cost megabytes. */
static perk_signing_request request_for(const perk_sig *scheme, const key_file *key,
                                        perk_operation operation) {
    const perk_sig_signer *signer = signer_of(scheme);
    const size_t size = perk_min(signer->workspace_max[operation], 1 << 20);
    return (perk_signing_request){.signer = signer,
                                  .secret_key = key ? key->bytes : NULL,
                                  .secret_key_size = key ? key->size : 0,
                                  .random = system_random,
                                  .workspace = allocate(size),
                                  .workspace_size = size};
}

void make_keys(const perk_sig *scheme, uint8_t *public_key, uint8_t *secret_key) {
    const perk_signing_request request = request_for(scheme, NULL, PERK_KEYGEN);
    require(perk_sig_keygen(&request, public_key, scheme->key_bytes, secret_key,
                            request.signer->secret_key_bytes),
            scheme->name);
}

const uint8_t *public_key_of(const key_file *key) {
    const perk_signing_request request = request_for(key->scheme, key, PERK_KEYGEN);
    uint8_t *public_key = allocate(key->scheme->key_bytes);
    return perk_sig_public_key(&request, public_key, key->scheme->key_bytes) == PERK_OK ? public_key
                                                                                        : NULL;
}

raw_file sign_message(const key_file *key, const perk_reader *message, const char *name) {
    const perk_signing_request request = request_for(key->scheme, key, PERK_SIGN);
    const size_t room = key->scheme->signature_bytes;
    raw_file signature = {name, allocate(room), 0};
    const int result =
        perk_sig_sign_reader(&request, signature.bytes, room, &signature.size, message);
    /* The command's readers exit if they fail, so the signer has seen two messages. */
    if (result == PERK_ERR_READ) fail(name, "changed while it was being signed");
    require(result, name);
    return signature;
}

/* Signers ask for small pieces, so a file is read ahead. */
typedef struct {
    input file;
    off_t start;    /* of the message in the file */
    uint8_t *piece; /* the message from `from`, for `size` bytes */
    size_t from, size;
    int has_ended; /* after that piece: a terminal would go on */
} buffered;

static ptrdiff_t read_buffered(void *user, size_t offset, uint8_t *out, size_t size) {
    buffered *in = user;
    const int goes_back = in->has_ended && offset < in->from; /* always to the start */
    if (goes_back && lseek(in->file.fd, in->start, SEEK_SET) < 0)
        fail(in->file.name, "cannot read: %s", strerror(errno));
    if (goes_back || (offset == in->from + in->size && !in->has_ended)) {
        in->from = offset;
        in->size = input_read(&in->file, in->piece, PIECE_BYTES);
        in->has_ended = in->size < PIECE_BYTES;
    }
    const size_t at = offset - in->from;
    if (size > in->size - at) size = in->size - at;
    memcpy(out, in->piece + at, size);
    return (ptrdiff_t)size;
}

raw_file sign_file(const key_file *key, const input *message) {
    buffered in = {.file = *message, .piece = allocate(PIECE_BYTES)};
    struct stat status;
    if (signer_of(key->scheme)->family->rereads_message) {
        if (fstat(message->fd, &status) != 0 || !S_ISREG(status.st_mode))
            in.file = output_spool(message);
        in.start = lseek(in.file.fd, 0, SEEK_CUR);
    }
    return sign_message(key, &(perk_reader){read_buffered, &in}, message->name);
}
