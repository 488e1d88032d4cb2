#include "image_file.h"

#include <openssl/evp.h>

#include "base/bytes.h"
#include "base/source.h"
#include "firmware_file.h"
#include "process.h"

/* ---- Loading ---- */

/* Looks at the start alone, so that a wrong file is refused however long it is. */
static void require_header(const raw_file *start) {
    const int has_magic = start->size >= sizeof(uint32_t);
    if (has_magic && perk_load32(start->bytes) == PERK_IMAGE_MAGIC) return;
    if (start->size == 0) fail(start->name, "is empty, so it is not an MCUboot image");
    if (has_magic && memcmp(start->bytes, "\x96\xF3\xB8\x3D", 4) == 0)
        fail(start->name, "is a big-endian MCUboot image, and only little-endian is supported");
    if (has_magic && memcmp(start->bytes, "PK\3\4", 4) == 0)
        fail(start->name, "is a zip archive, not an MCUboot image; unpack the image from it");
    const container *kind = container_by_content(start);
    if (kind) {
        fail(start->name, "is %s, not an MCUboot image in binary or Intel HEX; '%s' converts it",
             kind->name, kind->to_binary);
    }
    fail(start->name, "is not an MCUboot image, as it lacks the header; 'imgtool sign' makes one");
}

static void require_parsed(int result, const raw_file *file) {
    if (result == PERK_ERR_IMAGE_HEADER)
        fail(file->name, "damaged image: its header's size is below %d", PERK_IMAGE_HEADER_BYTES);
    if (result == PERK_ERR_IMAGE_CUT)
        fail(file->name, "%s: the file has %zu bytes", perk_image_strerror(result), file->size);
    if (result == PERK_ERR_IMAGE_TLV)
        fail(file->name, "damaged image: %s", perk_image_strerror(result));
    if (result != PERK_OK) fail(file->name, "%s", perk_image_strerror(result));
}

/* The protected TLVs are parsed as the signed message goes by. */
static void read_info(image_file *image) {
    perk_image_message pass;
    perk_source source = {perk_image_start_message(&pass, &image->layout), 0, 1};
    uint8_t *piece = allocate(PIECE_BYTES);
    const size_t size = perk_image_message_size(&image->layout);
    for (size_t at = 0; at < size; at += PIECE_BYTES) {
        if (perk_source_fetch(&source, at, piece, perk_min(size - at, PIECE_BYTES)) != PERK_OK)
            require_parsed(pass.result, &image->file);
    }
    image->info = pass.info;
}

static void list_area(image_file *image, size_t start, size_t end) {
    uint8_t label[PERK_IMAGE_LABEL_BYTES];
    for (size_t at = start + PERK_IMAGE_HEAD_BYTES; at < end;) {
        image_tlv *tlv = &image->tlvs[image->tlv_count++];
        int result = perk_image_read_tlv(&image->layout, at, end, &tlv->place, label);
        if (result == PERK_ERR_IMAGE_UNPROTECTED) {
            fail(image->file.name, "%s, so anyone could have added it: type 0x%04x",
                 perk_image_strerror(result), tlv->place.type);
        }
        require_parsed(result, &image->file);
        at = tlv->place.end;
        tlv->is_protected = start < image->layout.unprotected_at;
        if (tlv->is_protected || tlv->place.type != PERK_IMAGE_TLV_SIGNATURE) continue;
        result = perk_image_read_label(&image->layout, &tlv->place, label);
        if (result == PERK_ERR_IMAGE_VERSION) continue;
        require_parsed(result, &image->file);
        tlv->label = image->file.bytes + tlv->place.at;
    }
}

const image_file *load_image(const char *path) {
    const input in = input_open(path);
    const raw_file start = firmware_load_start(&in);
    const int is_hex = container_by_content(&start) == CONTAINER_INTEL_HEX;
    if (!is_hex) require_header(&start);
    image_file *image = allocate(sizeof *image);
    perk_image_layout *layout = &image->layout;
    image->file = firmware_load_rest(&in, &start);
    if (is_hex) {
        image->hex = intel_hex_parse(&image->file);
        image->file = image->hex->flat;
        require_header(&image->file);
    }
    const perk_reader reader = perk_memory_reader(image->file.bytes);
    require_parsed(perk_image_open(layout, &reader, image->file.size), &image->file);
    read_info(image);

    const size_t most = (layout->end - layout->protected_at) / PERK_IMAGE_HEAD_BYTES;
    image->tlvs = allocate(most * sizeof *image->tlvs);
    list_area(image, layout->protected_at, layout->unprotected_at);
    list_area(image, layout->unprotected_at, layout->end);
    return image;
}

const char *describe_label(const uint8_t *label) {
    char *text = formatted("%.*s, key ", PERK_FRAME_NAME_BYTES, label + PERK_IMAGE_NAME_AT);
    for (size_t i = PERK_IMAGE_CHECKSUM_AT; i < PERK_IMAGE_LABEL_BYTES; i++)
        text = formatted("%s%02x", text, label[i]);
    return text;
}

/* ---- imgtool's hash ---- */

static void require_intact(const image_file *image) {
    enum { TLV_SHA256 = 0x10, TLV_SHA384, TLV_SHA512 };
    static const char *const hashes[] = {"SHA256", "SHA384", "SHA512"};
    const uint8_t *bytes = image->file.bytes;
    for (size_t i = 0; i < image->tlv_count; i++) {
        const perk_image_tlv *tlv = &image->tlvs[i].place;
        if (tlv->type < TLV_SHA256 || tlv->type > TLV_SHA512) continue;
        const char *hash = hashes[tlv->type - TLV_SHA256];
        uint8_t digest[EVP_MAX_MD_SIZE];
        size_t size;
        if (!EVP_Q_digest(NULL, hash, NULL, bytes, image->layout.unprotected_at, digest, &size))
            fail(image->file.name, "libcrypto cannot compute its %s", hash);
        if (size == tlv->end - tlv->at && memcmp(digest, bytes + tlv->at, size) == 0) return;
        fail(image->file.name, "damaged image: it no longer has the hash that imgtool gave it");
    }
}

raw_file message_to_sign(const image_file *image) {
    require_intact(image);
    const size_t size = perk_image_message_size(&image->layout);
    uint8_t *bytes = allocate(size);
    memcpy(bytes, PERK_IMAGE_PURPOSE, sizeof PERK_IMAGE_PURPOSE);
    memcpy(bytes + PERK_IMAGE_PURPOSE_BYTES, image->file.bytes, image->layout.unprotected_at);
    return (raw_file){image->file.name, bytes, size};
}

/* ---- ML-DSA's mu ---- */

enum { MU_BYTES = 64 };

static raw_file shake256(const uint8_t *first, size_t size, const raw_file *second) {
    const raw_file out = {second->name, allocate(MU_BYTES + 2), MU_BYTES};
    EVP_MD_CTX *hash = EVP_MD_CTX_new();
    const int done = hash && EVP_DigestInit(hash, EVP_shake256()) &&
                     EVP_DigestUpdate(hash, first, size) &&
                     EVP_DigestUpdate(hash, second->bytes, second->size) &&
                     EVP_DigestFinalXOF(hash, out.bytes, MU_BYTES);
    EVP_MD_CTX_free(hash);
    if (!done) fail(out.name, "libcrypto cannot compute SHAKE256");
    return out;
}

/* Two zeros follow the key's hash: there is no pre-hash, and the context is empty. */
raw_file mu_to_sign(const image_file *image, const uint8_t *key, size_t key_size) {
    const raw_file message = message_to_sign(image), nothing = {.name = message.name};
    return shake256(shake256(key, key_size, &nothing).bytes, MU_BYTES + 2, &message);
}
