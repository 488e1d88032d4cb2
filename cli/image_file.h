/* An MCUboot image in a file, through the library's parser. */
#ifndef PERK_CLI_IMAGE_FILE_H
#define PERK_CLI_IMAGE_FILE_H

#include "image/image.h"
#include "intel_hex.h"

typedef struct {
    perk_image_tlv place;
    int is_protected;
    const uint8_t *label; /* null unless it is a signature of ours, in the version that we know */
} image_tlv;

typedef struct {
    raw_file file;
    const intel_hex *hex; /* null if the file is binary; or else `file` has its flat bytes */
    perk_image_layout layout;
    perk_image_info info; /* nothing vouches for it */
    image_tlv *tlvs;
    size_t tlv_count;
} image_file;

/* Fails unless it is well formed. It need not be signed. */
const image_file *load_image(const char *path);

/* What a signature signs. Fails if imgtool's hash shows that the image has changed since. */
raw_file message_to_sign(const image_file *image);

/* ML-DSA's mu for that message and this public key, with no context (FIPS 204, algorithm 7). */
raw_file mu_to_sign(const image_file *image, const uint8_t *key, size_t key_size);

/* The scheme's name and the key's checksum, as text for printable(). */
const char *describe_label(const uint8_t *label);

#endif
