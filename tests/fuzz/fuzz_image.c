/* The parser of MCUboot's images, on any bytes. The scheme is a toy under which a signature is true
 * if it starts with the key's one byte, so the fuzzer can sign whatever it makes. */
#include <string.h>

#include "fixture.h"
#include "image/image.h"

enum { PIECE = 7, TOY_SIGNATURE_BYTES = 4 };

static blob hashed; /* by the latest verification */

static int verify_toy(perk_sig_input *in, void *workspace) {
    uint8_t key, signature[TOY_SIGNATURE_BYTES], *piece = workspace;
    perk_sig_read_key(in, &key, 1);
    perk_sig_check_key(in, NULL);
    hashed.size = 0;
    for (size_t size; (size = perk_sig_read_message(in, piece, PIECE)) != 0;)
        blob_append(&hashed, piece, size);
    perk_sig_read_signature(in, signature, in->signature_left);
    perk_mark_if(&in->tally, signature[0] == key);
    return signature[0] == key ? PERK_OK : PERK_ERR_SIGNATURE;
}

static const perk_sig toy = {.verify = verify_toy,
                             .key_bytes = 1,
                             .signature_bytes = TOY_SIGNATURE_BYTES,
                             .signature_slack = TOY_SIGNATURE_BYTES - 1,
                             .workspace_min = 16,
                             .name = "toy"};

static ptrdiff_t read_slot(void *user, size_t offset, uint8_t *out, size_t size) {
    const blob *slot = user;
    REQUIRE(size > 0 && offset < slot->size && size <= slot->size - offset);
    if (size > 1 + offset % 5) size = 1 + offset % 5;
    memcpy(out, slot->bytes + offset, size);
    return (ptrdiff_t)size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint8_t bytes[] = "abc";
    static const perk_image_key keys[] = {
        {&toy, bytes, 1, 0}, {&toy, bytes + 1, 1, 1}, {&toy, bytes + 2, 1, 0}};
    blob slot = blob_copy(data, size), workspace = blob_filled(toy.workspace_min);
    const perk_image_request request = {.keys = keys,
                                        .key_count = sizeof keys / sizeof *keys,
                                        .workspace = workspace.bytes,
                                        .workspace_size = workspace.size};
    perk_image_info info;
    hashed = blob_filled(0);
    const int result = perk_image_verify(&request, &(perk_reader){read_slot, &slot}, size, &info);
    REQUIRE(strcmp(perk_image_strerror(result), perk_strerror(1)) != 0);
    REQUIRE(result == PERK_OK || blob_is_zero((blob){(uint8_t *)&info, sizeof info}));

    uint8_t learnt[] = {(uint8_t)info.key_index, (uint8_t)info.has_security_counter, 0, 0, 0, 0};
    for (int i = 0; i < 4; i++) learnt[2 + i] = (uint8_t)(info.security_counter >> 8 * i);
    report("image", perk_scheme_at(0), result, (blob[]){slot, hashed, {learnt, sizeof learnt}}, 3);
    blob_free(hashed);
    blob_free(workspace);
    blob_free(slot);
    return 0;
}
