/* The driver's half that calls the firmware for a hook: for randomness, the message and the writer.
 */
#include "../base/source.h"
#include "../verify/mode.h"
#include "signing.h"

int perk_signing_draw(perk_signing *job, uint8_t *out, size_t size) {
    const perk_signing_request *request = job->request;
    if (job->progress.result == PERK_OK &&
        perk_call_fill(request->random_user, out, size, request->random) != 0)
        job->progress.result = PERK_ERR_RANDOM;
    return job->progress.result;
}

/* In the shape of perk_call_fill(), which has no room for a reader's offset. */
static int read_piece(void *source, uint8_t *out, size_t size) {
    return (int)perk_source_read(source, out, size);
}

size_t perk_signing_read_message(perk_signing *job, uint8_t *out, size_t size) {
    const perk_mode mode = PERK_MODE_OF(job->request->signer->scheme, job->request);
    size_t filled = 0;
    for (int byte; filled < size && (byte = perk_mode_prefix_byte(mode, job->prefix_read)) >= 0;) {
        out[filled++] = (uint8_t)byte;
        job->prefix_read++;
    }
    if (filled || perk_signing_tick(job) != PERK_OK) return filled;
    const int got = perk_call_fill(&job->message, out, size, read_piece);
    if (got < 0) job->progress.result = PERK_ERR_READ;
    return got < 0 ? 0 : (size_t)got;
}

int perk_signing_write(perk_signing *job, const uint8_t *piece, size_t size) {
    if (job->progress.result == PERK_OK &&
        perk_call_write(job->write_user, piece, size, job->write) != 0)
        job->progress.result = PERK_ERR_WRITE;
    return job->progress.result;
}
