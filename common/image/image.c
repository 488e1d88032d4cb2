#include "image.h"

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/source.h"
#include "../keccak/sponge.h"
#include "../verify/frame.h"

/* The header's fields, after the magic number. */
enum {
    LOAD_ADDRESS_AT = 4,
    HEADER_SIZE_AT = 8,
    PROTECTED_SIZE_AT = 10,
    BODY_SIZE_AT = 12,
    FLAGS_AT = 16,
    MAJOR_AT = 20,
    MINOR_AT = 21,
    REVISION_AT = 22,
    BUILD_AT = 24
};
enum { ENCRYPTED_FLAGS = 0x00C, COMPRESSED_FLAGS = 0xE00 };
enum { HEAD = PERK_IMAGE_HEAD_BYTES };

static uint16_t load16(const uint8_t *from) {
    return (uint16_t)(from[0] | from[1] << 8);
}

/* ---- The layout ---- */

/* Moves `at` on, unless that would take it past `end`. */
static int advance(size_t *at, uint32_t size, size_t end) {
    if (size > end - *at) return 0;
    *at += size;
    return 1;
}

static int find_unprotected_area(perk_image_layout *image, size_t slot_size) {
    uint8_t head[HEAD];
    image->end = image->unprotected_at;
    if (HEAD > slot_size - image->end) return PERK_ERR_IMAGE_CUT;
    const int result = perk_source_fetch(&image->slot, image->end, head, HEAD);
    if (result != PERK_OK) return result;
    if (load16(head) != PERK_IMAGE_TLV_AREA || load16(head + 2) < HEAD) return PERK_ERR_IMAGE_TLV;
    return advance(&image->end, load16(head + 2), slot_size) ? PERK_OK : PERK_ERR_IMAGE_CUT;
}

int perk_image_open(perk_image_layout *image, const perk_reader *slot, size_t slot_size) {
    const uint8_t *header = image->header;
    *image = (perk_image_layout){.slot = {*slot, 0, 0}};
    slot_size = perk_min(slot_size, SIZE_MAX - PERK_IMAGE_PURPOSE_BYTES);
    const int result = perk_source_fetch(&image->slot, 0, image->header,
                                         perk_min(slot_size, PERK_IMAGE_HEADER_BYTES));
    if (result != PERK_OK) return result;
    if (perk_load32(header) != PERK_IMAGE_MAGIC) return PERK_ERR_IMAGE_HEADER;
    if (slot_size < PERK_IMAGE_HEADER_BYTES) return PERK_ERR_IMAGE_CUT;
    if (load16(header + HEADER_SIZE_AT) < PERK_IMAGE_HEADER_BYTES) return PERK_ERR_IMAGE_HEADER;
    if (perk_load32(header + FLAGS_AT) & ENCRYPTED_FLAGS) return PERK_ERR_IMAGE_ENCRYPTED;
    if (perk_load32(header + FLAGS_AT) & COMPRESSED_FLAGS) return PERK_ERR_IMAGE_COMPRESSED;

    if (!advance(&image->protected_at, load16(header + HEADER_SIZE_AT), slot_size) ||
        !advance(&image->protected_at, perk_load32(header + BODY_SIZE_AT), slot_size))
        return PERK_ERR_IMAGE_CUT;
    image->unprotected_at = image->protected_at;
    if (!advance(&image->unprotected_at, load16(header + PROTECTED_SIZE_AT), slot_size))
        return PERK_ERR_IMAGE_CUT;
    return find_unprotected_area(image, slot_size);
}

static int read_head(perk_image_layout *image, size_t at, size_t end, uint8_t head[HEAD]) {
    return HEAD > end - at ? PERK_ERR_IMAGE_TLV : perk_source_fetch(&image->slot, at, head, HEAD);
}

/* MCUboot believes a boot record or a UUID in either area, unless its allow list is on, and that
 * list refuses our TLV too. So this takes its place, and adds the types that are left to vendors.
 */
static int may_be_unprotected(unsigned type) {
    return type == 0x01 || type == 0x02 ||            /* a classical key, or its hash */
           (type >= 0x10 && type <= 0x12) ||          /* the image's hash */
           (type >= 0x20 && type <= 0x25) ||          /* a classical signature, and its form */
           (type >= 0x30 && type <= 0x33) ||          /* a wrapped encryption key */
           ((type & 0xFF) >= 0xA0 && type != 0xFFFF); /* a vendor's */
}

int perk_image_read_tlv(perk_image_layout *image, size_t at, size_t end, perk_image_tlv *tlv,
                        uint8_t head[PERK_IMAGE_HEAD_BYTES]) {
    const int result = read_head(image, at, end, head);
    if (result != PERK_OK) return result;
    *tlv = (perk_image_tlv){load16(head), at + HEAD, at + HEAD};
    if (!advance(&tlv->end, load16(head + 2), end)) return PERK_ERR_IMAGE_TLV;
    if (at < image->unprotected_at || may_be_unprotected(tlv->type)) return PERK_OK;
    return PERK_ERR_IMAGE_UNPROTECTED;
}

/* ---- Labels ---- */

int perk_image_read_label(perk_image_layout *image, const perk_image_tlv *tlv,
                          uint8_t label[PERK_IMAGE_LABEL_BYTES]) {
    const size_t size = perk_min(tlv->end - tlv->at, PERK_IMAGE_LABEL_BYTES);
    const int result = perk_source_fetch(&image->slot, tlv->at, label, size);
    if (result != PERK_OK) return result;
    if (size && label[0] != PERK_IMAGE_LABEL_VERSION) return PERK_ERR_IMAGE_VERSION;
    return size < PERK_IMAGE_LABEL_BYTES ? PERK_ERR_IMAGE_TLV : PERK_OK;
}

/* Not inlined: the sponge would then lie on the stack throughout a verification. */
PERK_NOINLINE void perk_image_make_label(uint8_t label[PERK_IMAGE_LABEL_BYTES],
                                         const perk_sig *scheme, const uint8_t *public_key) {
    perk_sponge sponge;
    label[0] = PERK_IMAGE_LABEL_VERSION;
    memcpy(label + PERK_IMAGE_NAME_AT, scheme->name, PERK_FRAME_NAME_BYTES);
    perk_frame_absorb_key(&sponge, scheme->name, public_key, scheme->key_bytes);
    perk_sponge_squeeze(&sponge, label + PERK_IMAGE_CHECKSUM_AT,
                        PERK_IMAGE_LABEL_BYTES - PERK_IMAGE_CHECKSUM_AT);
}

/* ---- The signed message ---- */

static int parse_protected_area(perk_image_message *m) {
    perk_image_layout *image = m->image;
    const int result = read_head(image, m->parsed_at, image->unprotected_at, m->parsed);
    if (result != PERK_OK) return result;
    m->next_head = m->parsed_end = m->parsed_at + HEAD;
    return load16(m->parsed) == PERK_IMAGE_PROTECTED_AREA &&
                   load16(m->parsed + 2) == image->unprotected_at - image->protected_at
               ? PERK_OK
               : PERK_ERR_IMAGE_TLV;
}

static int parse_protected_tlv(perk_image_message *m) {
    perk_image_tlv tlv;
    int result =
        perk_image_read_tlv(m->image, m->parsed_at, m->image->unprotected_at, &tlv, m->parsed);
    if (result != PERK_OK) return result;
    m->parsed_end = tlv.at;
    m->next_head = tlv.end;
    if (tlv.type != PERK_IMAGE_TLV_COUNTER) return PERK_OK;

    if (tlv.end - tlv.at != sizeof(uint32_t) || m->info.has_security_counter)
        return PERK_ERR_IMAGE_TLV;
    result = perk_source_fetch(&m->image->slot, tlv.at, m->parsed + HEAD, sizeof(uint32_t));
    m->parsed_end = tlv.end;
    m->info.security_counter = perk_load32(m->parsed + HEAD);
    m->info.has_security_counter = 1;
    return result;
}

/* What was parsed comes from our copy, a byte at a time, and all else straight from the slot. */
static ptrdiff_t read_message(void *user, size_t offset, uint8_t *out, size_t size) {
    static const char purpose[] = PERK_IMAGE_PURPOSE;
    perk_image_message *m = user;
    perk_image_layout *image = m->image;
    if (offset < PERK_IMAGE_PURPOSE_BYTES) {
        *out = offset < sizeof purpose ? (uint8_t)purpose[offset] : 0;
        return 1;
    }
    const size_t at = offset - PERK_IMAGE_PURPOSE_BYTES;
    if (at < PERK_IMAGE_HEADER_BYTES) {
        *out = image->header[at];
        return 1;
    }
    if (at == m->next_head) {
        m->parsed_at = at;
        m->result = at == image->protected_at ? parse_protected_area(m) : parse_protected_tlv(m);
        if (m->result != PERK_OK) return -1;
    }
    if (at < m->parsed_end) {
        *out = m->parsed[at - m->parsed_at];
        return 1;
    }
    size = perk_min(size, m->next_head - at);
    m->result = perk_source_fetch(&image->slot, at, out, size);
    return m->result == PERK_OK ? (ptrdiff_t)size : -1;
}

perk_reader perk_image_start_message(perk_image_message *message, perk_image_layout *image) {
    const uint8_t *header = image->header;
    *message = (perk_image_message){.image = image, .next_head = image->protected_at};
    perk_image_info *info = &message->info;
    info->major = header[MAJOR_AT];
    info->minor = header[MINOR_AT];
    info->revision = load16(header + REVISION_AT);
    info->build = perk_load32(header + BUILD_AT);
    info->header_size = load16(header + HEADER_SIZE_AT);
    info->body_size = perk_load32(header + BODY_SIZE_AT);
    info->load_address = perk_load32(header + LOAD_ADDRESS_AT);
    info->flags = perk_load32(header + FLAGS_AT);
    return (perk_reader){read_message, message};
}
