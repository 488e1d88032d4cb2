/* The driver's half that hands signature, key and message to a family. */
#include "sig_input.h"

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/source.h"
#include "mode.h"

#if PERK_CALLBACKS
PERK_NOINLINE int perk_sig_report(perk_sig_input *in) {
    const perk_sig_request *request = in->request;
    if (request->progress && !(in->result | in->family_reports)) {
        const uint32_t signature_bytes = request->scheme->signature_bytes;
        const size_t done = signature_bytes - in->signature_left + in->key_read;
        if (request->progress(request->progress_user, (uint32_t)done,
                              signature_bytes + request->scheme->key_bytes) != 0)
            in->result = PERK_ERR_CANCELLED;
    }
    return in->result;
}
#endif

static PERK_NOINLINE int pull(perk_sig_input *in, uint8_t *out, size_t size, perk_source *source) {
    if (in->result == PERK_OK) in->result = perk_source_fetch(source, source->position, out, size);
    if (perk_sig_report(in) != PERK_OK) memset(out, 0, size);
    return in->result;
}

int perk_sig_read_signature(perk_sig_input *in, uint8_t *out, size_t size) {
    if (size > in->signature_left) perk_sig_note(in, PERK_ERR_SIGNATURE);
    in->signature_left -= size;
    return pull(in, out, size, in->signature);
}

int perk_sig_read_key(perk_sig_input *in, uint8_t *out, size_t size) {
    const uint8_t *trusted = in->request->key;
    const size_t at = in->key_read;
    in->key_read += size;
    if (!in->key)
        (void)perk_sig_report(in);
    else if (pull(in, out, size, in->key) == PERK_OK && trusted &&
             !perk_equal(out, trusted + at, size))
        in->result = PERK_ERR_KEY;
    PERK_LOOK_AGAIN(); /* whatever came, the family gets the trusted bytes */
    if (in->request->key) memcpy(out, in->request->key + at, size);
    return in->result;
}

int perk_sig_read_hint(perk_sig_input *in, uint8_t *out, size_t size) {
    if (!in->key || !in->key->forward_only) return 0;
    pull(in, out, size, in->key);
    return 1;
}

int perk_sig_peek_key(perk_sig_input *in, size_t offset, uint8_t *out, size_t size) {
    const uint8_t *trusted = in->request->key;
    if (trusted) {
        memcpy(out, trusted + offset, size);
        return perk_sig_report(in);
    }
    in->key->position = offset;
    pull(in, out, size, in->key);
    in->key->position = 0;
    return in->result;
}

int perk_sig_check_key(perk_sig_input *in, const uint8_t *digest) {
    const perk_sig_request *request = in->request;
    const size_t size = request->scheme->key_digest_bytes;
    if (perk_sig_needs_key_digest(in) && in->digest_out) {
        memcpy(in->digest_out, digest, size);
        return in->result;
    }
    if (in->key_read != request->scheme->key_bytes ||
        (perk_sig_needs_key_digest(in) &&
         perk_check_digest(digest, request->key_digest, size, &in->tally) != PERK_OK))
        return perk_sig_note(in, PERK_ERR_KEY);
    PERK_LOOK_AGAIN();
    perk_mark_if(&in->tally, !perk_sig_needs_key_digest(in));
    return in->result;
}

size_t perk_sig_read_message(perk_sig_input *in, uint8_t *out, size_t size) {
    const perk_mode mode = PERK_MODE_OF(in->request->scheme, in->request);
    size_t filled = 0;
    for (int byte; filled < size && (byte = perk_mode_prefix_byte(mode, in->prefix_read)) >= 0;) {
        out[filled++] = (uint8_t)byte;
        in->prefix_read++;
    }
    size -= filled;
    if (!in->message_is_open && size > in->message_left) size = (size_t)in->message_left;
    if (size && in->message_left && in->result == PERK_OK) {
        const ptrdiff_t got = perk_source_read(in->message, out + filled, size);
        if (got < 0 || (got == 0 && !in->message_is_open)) {
            in->result = PERK_ERR_READ;
            return 0;
        }
        in->message_left = in->message_is_open ? got != 0 : in->message_left - (size_t)got;
        if (got && in->message_out && in->message_out(in->user, out + filled, (size_t)got) != 0)
            in->result = PERK_ERR_WRITE;
        filled += (size_t)got;
    }
    return perk_sig_report(in) == PERK_OK ? filled : 0;
}
