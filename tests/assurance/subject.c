/* One call of perk_signing.h, with the signer SIGNER. signers.py has the meaning of its arguments:
 * FUNCTION ROUNDS DEPTH PERCENT_OF_SPARE_WORKSPACE FAULT SECRET_KEY_BYTES MESSAGE */
#include "../../tools/assurance/traced/subject.h"

#include <stdlib.h>

#include "reduce.h"

#ifndef SIGNER
#define SIGNER perk_signer_meds_21595
#endif
extern const perk_sig_signer SIGNER;

typedef struct {
    uint8_t draws[96];
    uint8_t
        erased[32]; /* a bit for each element that MEDS samples, over and over: whether it is 0 */
    uint8_t secret_key[PERK_MEDS_122000_SECRET_KEY_BYTES];
} secrets;

static const secrets *given;
static const char *fault;

static int has_fault(const char *name) {
    return strcmp(fault, name) == 0;
}

#if PERK_WITH_MEDS
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap */
__typeof__(perk_meds_sample) __real_perk_meds_sample, __wrap_perk_meds_sample;
__typeof__(perk_meds_plan_job) __real_perk_meds_plan_job, __wrap_perk_meds_plan_job;

/* Zero pivots are rare by chance. Sparse matrices bring them into every elimination. */
void __wrap_perk_meds_sample(perk_meds_matrix m, size_t rows, size_t columns, perk_sponge *stream) {
    static volatile uint8_t inverses[4096];
    __real_perk_meds_sample(m, rows, columns, stream);
    for (size_t i = 0, bit = 0; i < rows; i++) {
        for (size_t j = 0; j < columns; j++, bit = (bit + 1) % (8 * sizeof given->erased)) {
            int16_t *entry = perk_meds_entry(m, i, j);
            *entry = (int16_t)(*entry & ((given->erased[bit / 8] >> bit % 8 & 1) - 1));
        }
    }
    if (has_fault("table")) inverses[*m.at & 4095] = 0; /* planted address */
}

/* The planted branch is the verifier's: it looks for another pivot only if it meets a zero. */
void __wrap_perk_meds_plan_job(perk_meds_work *work, perk_signing *job, perk_operation operation) {
    __real_perk_meds_plan_job(work, job, operation);
    if (has_fault("shortcut")) work->is_public = 1;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

static int draw(void *at, uint8_t *out, size_t size) {
    memcpy(out, given->draws + *(size_t *)at, size);
    *(size_t *)at += size;
    return has_fault("generator");
}

/* One byte, which is another at each reading. */
static ptrdiff_t read_changing(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)size;
    if (!offset) *out = ++*(uint8_t *)user;
    return !offset;
}

static int append(void *end, const uint8_t *piece, size_t size) {
    memcpy(*(uint8_t **)end, piece, size);
    *(uint8_t **)end += size;
    return 0;
}

static unsigned number(const char *text) {
    return (unsigned)strtoul(text, NULL, 10);
}

#define IS(function) (strcmp(arguments[0], function) == 0)

int subject(subject_memory *memory, char **arguments) {
    static reduced_signer reduced;
    static size_t drawn, size;
    const perk_sig_signer *signer =
        reduce_signer(&reduced, &SIGNER, number(arguments[1]), number(arguments[2]));
    const perk_operation operation = strstr(arguments[0], "key") ? PERK_KEYGEN
                                     : IS("writer")              ? PERK_SIGN_WRITER
                                                                 : PERK_SIGN;
    const size_t least = signer->workspace_min[operation], key_size = signer->scheme->key_bytes;
    const size_t spare =
        perk_min(signer->workspace_max[operation], SUBJECT_WORKSPACE_BYTES - 1) - least;
    const uint8_t *message = (const uint8_t *)arguments[6];
    const size_t message_size = strlen(arguments[6]), room = signer->scheme->signature_bytes;
    uint8_t *out = memory->output, readings = 0;
    given = (const secrets *)memory->input;
    fault = arguments[4];
    const perk_signing_request r = {signer,
                                    IS("keygen") ? NULL : given->secret_key,
                                    number(arguments[5]),
                                    draw,
                                    &drawn,
                                    memory->workspace + 1,
                                    .workspace_size = least + spare * number(arguments[3]) / 100};

    if (has_fault("branch") && given->secret_key[0] & 1) (void)getenv("odd"); /* planted branch */
    if (IS("keygen"))
        return perk_sig_keygen(&r, out, key_size, memory->secret_output, r.secret_key_size);
    if (IS("public_key")) return perk_sig_public_key(&r, out, key_size);
    if (IS("sign")) return perk_sig_sign(&r, out, room, &size, message, message_size);
    if (IS("known_answer"))
        return perk_sig_sign_known_answer(&r, out, room, &size, message, message_size);
    if (IS("writer")) return perk_sig_sign_writer(&r, append, &out, message, message_size);
#if PERK_WITH_PERK
    if (IS("perk_sign"))
        return perk_sign(signer->scheme->parameters, out, room, message, message_size, r.secret_key,
                         r.secret_key_size, draw, &drawn, r.workspace, r.workspace_size);
#endif
    return perk_sig_sign_reader(&r, out, room, &size, &(perk_reader){read_changing, &readings});
}
