#include "posix.h"

#include "output.h"
#include "process.h"
#include "schemes.h"
#include "signing.h"

void require_signer(const perk_sig *scheme, const char *subject) {
    const char *signers = family_of(scheme)->signers;
    if (signer_of(scheme)) return;
    fail(subject, "this command only verifies %s; %s", scheme->name,
         signers ? signers : "sign with the library");
}

static perk_sig_job job_for(const perk_sig *scheme) {
    const size_t size = signer_of(scheme)->workspace_bytes(scheme);
    return (perk_sig_job){scheme, system_random, NULL, allocate(size), size};
}

void make_keys(const perk_sig *scheme, uint8_t *public_key, uint8_t *secret_key) {
    const perk_sig_job job = job_for(scheme);
    require(signer_of(scheme)->keygen(&job, public_key, secret_key), scheme->name);
}

const uint8_t *public_key_of(const key_file *key) {
    const perk_sig_job job = job_for(key->scheme);
    uint8_t *public_key = allocate(key->scheme->key_bytes);
    const int result = signer_of(key->scheme)->public_key(&job, public_key, key->bytes);
    return result == PERK_OK ? public_key : NULL;
}

raw_file sign_message(const key_file *key, const perk_reader *message, const char *name) {
    const perk_sig_job job = job_for(key->scheme);
    raw_file signature = {name, allocate(key->scheme->signature_bytes), 0};
    const int result =
        signer_of(key->scheme)->sign(&job, signature.bytes, &signature.size, message, key->bytes);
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
    if (signer_of(key->scheme)->rereads_message) {
        if (fstat(message->fd, &status) != 0 || !S_ISREG(status.st_mode))
            in.file = output_spool(message);
        in.start = lseek(in.file.fd, 0, SEEK_CUR);
    }
    return sign_message(key, &(perk_reader){read_buffered, &in}, message->name);
}
