/* One call of perk_meds.h. Arguments: CALL SCHEME ROUNDS least|most FAULT MESSAGE */
#include "../../../tools/assurance/traced/subject.h"

#include <stdlib.h>

#include "reduce.h"

typedef struct {
    uint8_t draw[PERK_MEDS_DRAW_BYTES];
    uint8_t erased[32]; /* a bit for each sampled element, over and over: whether it becomes 0 */
    uint8_t secret_key[PERK_MEDS_122000_SECRET_KEY_BYTES];
} secrets;

static const secrets *given;
static const char *fault;

static int has_fault(const char *name) {
    return strcmp(fault, name) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap */
__typeof__(perk_meds_sample) __real_perk_meds_sample, __wrap_perk_meds_sample;
__typeof__(perk_meds_plan) __real_perk_meds_plan, __wrap_perk_meds_plan;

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
int __wrap_perk_meds_plan(perk_meds_work *work, const perk_meds_set *set,
                          perk_meds_operation operation, void *workspace, size_t workspace_size) {
    const int result = __real_perk_meds_plan(work, set, operation, workspace, workspace_size);
    if (has_fault("shortcut")) work->is_public = 1;
    return result;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    memcpy(out, given->draw, size);
    return has_fault("generator");
}

/* One byte, which is another at each reading. */
static ptrdiff_t read_changing(void *user, size_t offset, uint8_t *out, size_t size) {
    (void)size;
    if (!offset) *out = ++*(uint8_t *)user;
    return !offset;
}

static const perk_sig *scheme_named(const char *name) {
    static const perk_sig *const all[] = {&perk_sig_meds_21595,  &perk_sig_meds_21595_ph,
                                          &perk_sig_meds_55520,  &perk_sig_meds_55520_ph,
                                          &perk_sig_meds_122000, &perk_sig_meds_122000_ph};
    for (size_t i = 0; i < sizeof all / sizeof(const perk_sig *); i++)
        if (strcmp(all[i]->name, name) == 0) return all[i];
    abort();
}

int subject(subject_memory *memory, char **arguments) {
    static reduced_meds reduced;
    const char *call = arguments[0];
    const perk_sig *scheme = reduce_meds(&reduced, scheme_named(arguments[1]),
                                         (unsigned)strtoul(arguments[2], NULL, 10));
    const perk_meds_operation operation = strstr(call, "key") ? PERK_MEDS_KEYGEN : PERK_MEDS_SIGN;
    const size_t room = strcmp(arguments[3], "least") ? perk_meds_workspace_max(scheme, operation)
                                                      : perk_meds_workspace_min(scheme, operation);
    const uint8_t *message = (const uint8_t *)arguments[5];
    const size_t size = strlen(arguments[5]), key_size = perk_meds_secret_key_bytes(scheme);
    uint8_t *out = memory->output, *workspace = memory->workspace + 1, readings = 0;
    given = (const secrets *)memory->input;
    fault = arguments[4];

    if (strcmp(call, "keygen") == 0)
        return perk_meds_keygen(scheme, out, scheme->key_bytes, memory->secret_output, key_size,
                                draw, NULL, workspace, room);
    if (strcmp(call, "public_key") == 0)
        return perk_meds_public_key(scheme, out, scheme->key_bytes, given->secret_key, key_size,
                                    workspace, room);
    if (strcmp(call, "sign") == 0)
        return perk_meds_sign(scheme, out, scheme->signature_bytes, message, size,
                              given->secret_key, key_size, draw, NULL, workspace, room);
    if (strcmp(call, "sign_unhedged") == 0)
        return perk_meds_sign_unhedged(scheme, out, scheme->signature_bytes, message, size,
                                       given->secret_key, key_size, given->draw, sizeof given->draw,
                                       workspace, room);
    const perk_reader changing = {read_changing, &readings};
    return perk_meds_sign_reader(scheme, out, scheme->signature_bytes, &changing, given->secret_key,
                                 key_size, draw, NULL, workspace, room);
}
