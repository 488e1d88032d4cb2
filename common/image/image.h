/* The parser of MCUboot's images, for perk_image_verify() and the command. An image is a header, a
 * body, an optional area of protected TLVs, and an area of unprotected ones. */
#ifndef PERK_SIG_IMAGE_H
#define PERK_SIG_IMAGE_H

#include "../perk_image.h"
#include "../verify/sig.h"

#define PERK_IMAGE_MAGIC 0x96F3B83Du

/* The signed message starts with this, and zeros up to PERK_IMAGE_PURPOSE_BYTES. */
#define PERK_IMAGE_PURPOSE "\015MCUboot image"

enum {
    PERK_IMAGE_HEADER_BYTES = 32,
    PERK_IMAGE_PURPOSE_BYTES = 32,

    /* A TLV starts with its type and its value's size. An area starts alike, with a magic number
     * and its whole size. Each number has 16 bits. */
    PERK_IMAGE_HEAD_BYTES = 4,
    PERK_IMAGE_TLV_AREA = 0x6907,
    PERK_IMAGE_PROTECTED_AREA = 0x6908,
    PERK_IMAGE_TLV_COUNTER = 0x50,
    PERK_IMAGE_TLV_SIGNATURE = 0x50A0,

    /* Our TLV's value is a label and the signature. The label: version, name, key's checksum. */
    PERK_IMAGE_LABEL_VERSION = 1,
    PERK_IMAGE_NAME_AT = 1,
    PERK_IMAGE_CHECKSUM_AT = PERK_IMAGE_NAME_AT + PERK_FRAME_NAME_BYTES,
    PERK_IMAGE_LABEL_BYTES = PERK_IMAGE_CHECKSUM_AT + 8
};

typedef struct {
    perk_source slot;
    uint8_t header[PERK_IMAGE_HEADER_BYTES]; /* the one copy, which is both parsed and hashed */
    size_t protected_at, unprotected_at, end;
} perk_image_layout;

typedef struct {
    unsigned type;
    size_t at, end; /* of its value */
} perk_image_tlv;

/* Reads the header, and finds both areas within the slot. */
int perk_image_open(perk_image_layout *image, const perk_reader *slot, size_t slot_size);

/* Reads the TLV at `at`, in an area that stops at `end`. `head` gets the bytes that it parsed.
 * Gives PERK_ERR_IMAGE_UNPROTECTED, and fills `tlv`, for a type that may not lie where it does. */
int perk_image_read_tlv(perk_image_layout *image, size_t at, size_t end, perk_image_tlv *tlv,
                        uint8_t head[PERK_IMAGE_HEAD_BYTES]);

/* For a TLV of our type. Gives PERK_ERR_IMAGE_VERSION for a label of another version. */
int perk_image_read_label(perk_image_layout *image, const perk_image_tlv *tlv,
                          uint8_t label[PERK_IMAGE_LABEL_BYTES]);

void perk_image_make_label(uint8_t label[PERK_IMAGE_LABEL_BYTES], const perk_sig *scheme,
                           const uint8_t *public_key);

/* One pass over the signed message, which parses the protected TLVs as they go by. */
typedef struct {
    perk_image_layout *image;
    perk_image_info info; /* complete when all is read */
    int result;           /* why a read failed */
    size_t next_head;
    size_t parsed_at, parsed_end; /* where `parsed` is from */
    uint8_t parsed[PERK_IMAGE_HEAD_BYTES + sizeof(uint32_t)];
} perk_image_message;

/* The reader must be read in order, and no further than perk_image_message_size(). */
perk_reader perk_image_start_message(perk_image_message *message, perk_image_layout *image);

static inline size_t perk_image_message_size(const perk_image_layout *image) {
    return PERK_IMAGE_PURPOSE_BYTES + image->unprotected_at;
}

#endif
