/* Makes a key, then checks another and signs with it, whole and in pieces. Each call has a
 * workspace of its own, so that none wipes what another has left. Arguments: SCHEME MESSAGE */
#include "../../../tools/assurance/traced/subject.h"

#include <string.h>

#include "bliss.h"

enum { SECRET = PERK_BLISS_I_SECRET_KEY_BYTES, PUBLIC = PERK_BLISS_I_PUBLIC_KEY_BYTES };
enum { SIGNATURE = PERK_BLISS_I_SIGNATURE_BYTES, ROOM = 8192 };

typedef struct {
    uint8_t seed[BLISS_SEED_BYTES], random[BLISS_SEED_BYTES], key[SECRET];
} secrets;

typedef struct {
    uint8_t public_key[PUBLIC], whole[SIGNATURE], in_pieces[SIGNATURE];
    size_t size;
    perk_bliss_sign_context context;
} outputs;

static int draw(void *bytes, uint8_t *out, size_t size) {
    memcpy(out, bytes, size);
    return 0;
}

int subject(subject_memory *memory, char **arguments) {
    const perk_bliss_sampler *sampler =
        strcmp(arguments[0], "bliss-i-ky") == 0 ? &perk_bliss_i_ky : &perk_bliss_i;
    const uint8_t *message = (const uint8_t *)arguments[1];
    const size_t size = strlen(arguments[1]);
    secrets *in = (secrets *)memory->input;
    outputs *out = (outputs *)memory->output;
    uint8_t(*workspaces)[ROOM] = (uint8_t(*)[ROOM])memory->workspace;
    perk_declassify_bytes(in->key + BLISS_SECRET_BYTES, PUBLIC);

    return perk_bliss_keygen(out->public_key, PUBLIC, memory->secret_output, SECRET, draw, in->seed,
                             workspaces[0], ROOM) ||
           perk_bliss_check_secret_key(in->key, SECRET, workspaces[1], ROOM) ||
           perk_bliss_sign(sampler, out->whole, SIGNATURE, &out->size, message, size, in->key,
                           SECRET, draw, in->random, workspaces[2], ROOM) ||
           perk_bliss_sign_init(&out->context, sampler, draw, in->random) ||
           perk_bliss_sign_update(&out->context, message, size) ||
           perk_bliss_sign_final(&out->context, out->in_pieces, SIGNATURE, &out->size, in->key,
                                 SECRET, workspaces[3], ROOM) ||
           memcmp(out->whole, out->in_pieces, SIGNATURE) != 0;
}
