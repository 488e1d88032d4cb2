/* Picks the signatures that trusted keys made, and verifies them where they lie. */
#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/overlap.h"
#include "../base/source.h"
#include "image.h"

const char *perk_image_strerror(int result) {
    switch (result) {
    case PERK_ERR_IMAGE_HEADER:
        return "no MCUboot header";
    case PERK_ERR_IMAGE_CUT:
        return "image is cut, or its lengths overrun it";
    case PERK_ERR_IMAGE_TLV:
        return "TLVs are missing, malformed or overrun their area";
    case PERK_ERR_IMAGE_ENCRYPTED:
        return "encrypted images are not supported";
    case PERK_ERR_IMAGE_COMPRESSED:
        return "compressed images are not supported";
    case PERK_ERR_IMAGE_UNSIGNED:
        return "no post-quantum signature";
    case PERK_ERR_IMAGE_VERSION:
        return "signature of an unknown format version";
    case PERK_ERR_IMAGE_UNTRUSTED:
        return "no signature by a trusted key";
    case PERK_ERR_IMAGE_REVOKED:
        return "signed by a revoked key";
    case PERK_ERR_IMAGE_UNPROTECTED:
        return "a TLV that must be signed is unprotected";
    default:
        return perk_strerror(result);
    }
}

/* ---- The keys ---- */

static PERK_NOINLINE int is_revoked(const perk_image_request *request, const perk_image_key *key) {
    for (size_t i = 0; i < request->key_count; i++) {
        const perk_image_key *other = &request->keys[i];
        if (other->revoked && other->key_size == key->key_size &&
            perk_equal(other->key, key->key, key->key_size))
            return 1;
    }
    return 0;
}

static int in_workspace(const perk_image_request *request, const void *buffer, size_t size) {
    return perk_overlap(request->workspace, request->workspace_size, buffer, size);
}

static int check_request(const perk_image_request *request) {
    if (!request || !request->keys || !request->key_count || !request->workspace ||
        in_workspace(request, request, sizeof *request) ||
        in_workspace(request, request->keys, request->key_count * sizeof *request->keys))
        return PERK_ERR_ARGUMENT;
    for (size_t i = 0; i < request->key_count; i++) {
        const perk_image_key *key = &request->keys[i];
        if (!key->scheme || !key->key || in_workspace(request, key->key, key->key_size))
            return PERK_ERR_ARGUMENT;
        if (key->key_size != key->scheme->key_bytes) return PERK_ERR_KEY;
        if (!key->revoked && request->workspace_size < key->scheme->workspace_min)
            return PERK_ERR_WORKSPACE;
    }
    return PERK_OK;
}

/* ---- One key's signature ---- */

typedef struct {
    perk_source *slot;
    size_t at, size;
} stored_signature;

static ptrdiff_t read_signature(void *user, size_t offset, uint8_t *out, size_t size) {
    const stored_signature *signature = user;
    const perk_reader *slot = &signature->slot->reader;
    return slot->read(slot->user, signature->at + offset, out, size);
}

/* Takes the first that names the key, so that added copies cost no time. It walks the whole area
 * even so: MCUboot and others will walk it after us. */
static PERK_NOINLINE int find_signature(perk_image_layout *image, const perk_image_key *key,
                                        stored_signature *found) {
    uint8_t wanted[PERK_IMAGE_LABEL_BYTES], label[PERK_IMAGE_LABEL_BYTES];
    int verdict = PERK_ERR_IMAGE_UNSIGNED;
    perk_image_make_label(wanted, key->scheme, key->key);
    perk_image_tlv tlv = {.end = image->unprotected_at + PERK_IMAGE_HEAD_BYTES};
    while (tlv.end < image->end) {
        int result = perk_image_read_tlv(image, tlv.end, image->end, &tlv, label);
        if (result != PERK_OK) return result;
        if (tlv.type != PERK_IMAGE_TLV_SIGNATURE) continue;
        result = perk_image_read_label(image, &tlv, label);
        if (result == PERK_ERR_IMAGE_VERSION) {
            if (verdict == PERK_ERR_IMAGE_UNSIGNED) verdict = result;
        } else if (result != PERK_OK) {
            return result;
        } else if (verdict != PERK_OK) {
            verdict = perk_equal(label, wanted, sizeof label) ? PERK_OK : PERK_ERR_IMAGE_UNTRUSTED;
            found->at = tlv.at + sizeof label;
            found->size = tlv.end - found->at;
        }
    }
    return verdict;
}

/* The marks are for a key that is not revoked, and for that key's true signature. Each half reads
 * the verifier's result for itself. That starts as an error before any key is tried, as a skipped
 * branch can fall into the code that reads it. */
typedef struct {
    perk_tally tally;
    volatile int verified;
} evidence;

static int try_key(const perk_image_request *request, const perk_image_key *key,
                   perk_image_layout *image, perk_image_info *info, evidence *seen) {
    stored_signature stored = {.slot = &image->slot};
    int result = find_signature(image, key, &stored);
    if (result != PERK_OK) return result;
    if (is_revoked(request, key)) return PERK_ERR_IMAGE_REVOKED;

    const perk_sig_request one = {.scheme = key->scheme,
                                  .key = key->key,
                                  .key_size = key->key_size,
                                  .workspace = request->workspace,
                                  .workspace_size = request->workspace_size,
                                  .progress = request->progress,
                                  .progress_user = request->progress_user};
    perk_image_message pass;
    const perk_reader signature = {read_signature, &stored},
                      message = perk_image_start_message(&pass, image);
    seen->verified = perk_sig_verify_storage(&one, &signature, stored.size, &message,
                                             perk_image_message_size(image), NULL, NULL, NULL);
    if (seen->verified == PERK_OK) {
        *info = pass.info;
        perk_mark_if(&seen->tally, !key->revoked && !is_revoked(request, key));
    }
    perk_mark_if(&seen->tally, seen->verified == PERK_OK);
    return pass.result != PERK_OK ? pass.result : seen->verified;
}

/* ---- The verdict ---- */

/* How near a key came. Any other result holds for every key, so it gives 0 and ends the search. */
static int nearness(int result) {
    if (result == PERK_ERR_SIGNATURE || result == PERK_ERR_KEY) return 3;
    if (result == PERK_ERR_IMAGE_REVOKED) return 2;
    return result == PERK_ERR_IMAGE_UNTRUSTED;
}

static int try_keys(const perk_image_request *request, const perk_reader *slot, size_t slot_size,
                    perk_image_layout *image, perk_image_info *info, evidence *seen) {
    if (!info) return PERK_ERR_ARGUMENT;
    memset(info, 0, sizeof *info);
    int result = slot && slot->read ? check_request(request) : PERK_ERR_ARGUMENT;
    if (result != PERK_OK) return result;
    if (in_workspace(request, info, sizeof *info)) return PERK_ERR_ARGUMENT;
    result = perk_image_open(image, slot, slot_size);
    if (result != PERK_OK) return result;

    int refusal = PERK_ERR_IMAGE_UNTRUSTED;
    for (size_t i = 0; i < request->key_count; i++) {
        result = try_key(request, &request->keys[i], image, info, seen);
        if (result == PERK_OK) info->key_index = i;
        if (!nearness(result)) return result;
        if (nearness(result) > nearness(refusal)) refusal = result;
    }
    return refusal;
}

int perk_image_verify(const perk_image_request *request, const perk_reader *slot, size_t slot_size,
                      perk_image_info *info) {
    evidence seen = {0, PERK_ERR_FAULT};
    perk_image_layout image;
    const int result = try_keys(request, slot, slot_size, &image, info, &seen);
    perk_forget(&image.slot.reader);
    return perk_verdict(result, &seen.tally);
}
