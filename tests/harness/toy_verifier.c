/* Stands in for the library under programs/verify.c. It reads the whole stream, and does next to
 * nothing else. A test plants a fault by defining one of the macros. */
#include "perk_sig.h"

extern const uint8_t stream[], key_digest[];
extern const size_t message_offset;

enum { PIECE_BYTES = 1024, DIGEST_BYTES = 32, LEAST_BYTES = PIECE_BYTES };

struct perk_sig {
    int unused;
};
const perk_sig perk_sig_toy_1 = {0};

size_t perk_sig_key_bytes(const perk_sig *scheme) {
    return sizeof *scheme;
}

size_t perk_sig_signature_bytes(const perk_sig *scheme) {
    return sizeof *scheme;
}

size_t perk_sig_key_digest_bytes(const perk_sig *scheme) {
    (void)scheme;
    return DIGEST_BYTES;
}

size_t perk_sig_workspace_min(const perk_sig *scheme) {
    (void)scheme;
#ifdef OVERRUNS
    return LEAST_BYTES - 1;
#else
    return LEAST_BYTES;
#endif
}

int perk_sig_verify_stream(const perk_sig_request *request, const perk_reader *reader,
                           perk_write_fn message_out, void *user) {
    uint8_t *piece = request->workspace;
    int result = PERK_OK;
    (void)message_out, (void)user;
    for (size_t at = 0; reader->read(reader->user, at, piece, PIECE_BYTES); at += PIECE_BYTES) {
#ifndef IGNORES_THE_MESSAGE
        if (message_offset - at < PIECE_BYTES &&
            piece[message_offset - at] != stream[message_offset])
            result = PERK_ERR_SIGNATURE;
#endif
    }
#ifndef IGNORES_THE_DIGEST
    if (request->key_digest[DIGEST_BYTES - 1] != key_digest[DIGEST_BYTES - 1])
        result = PERK_ERR_KEY;
#endif
    return result;
}
