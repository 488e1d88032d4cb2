/* Verifies a firmware image in MCUboot's format, as `perk image sign` leaves it, under any scheme
 * of perk_sig.h. docs/formats.md has the layout, and ports/mcuboot puts this into MCUboot itself.
 *
 * Image and signature stay where they are. Each signed byte is fetched once for each key that is
 * tried, and what the caller learns is parsed from the very bytes that were hashed. */
#ifndef PERK_IMAGE_H
#define PERK_IMAGE_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Results beside those of perk_sig.h. */
enum {
    PERK_ERR_IMAGE_HEADER = -32,     /* no MCUboot header: erased flash, or another kind of file */
    PERK_ERR_IMAGE_CUT = -33,        /* its lengths reach beyond the slot */
    PERK_ERR_IMAGE_TLV = -34,        /* a TLV area is missing, or a TLV does not fit its area */
    PERK_ERR_IMAGE_ENCRYPTED = -35,  /* not supported */
    PERK_ERR_IMAGE_COMPRESSED = -36, /* not supported */
    PERK_ERR_IMAGE_UNSIGNED = -37,   /* no signature of ours */
    PERK_ERR_IMAGE_VERSION = -38,    /* only signatures in a format that this release lacks */
    PERK_ERR_IMAGE_UNTRUSTED = -39,  /* only signatures by keys that are not on the list */
    PERK_ERR_IMAGE_REVOKED = -40,    /* a signature that names a revoked key, and no better one */
    PERK_ERR_IMAGE_UNPROTECTED = -41 /* a TLV that must be signed lies among those that are not */
};

/* Like perk_strerror(), and knows these too. */
const char *perk_image_strerror(int result);

typedef struct {
    const perk_sig *scheme;
    const uint8_t *key;
    size_t key_size;
    int revoked; /* if not 0, no entry with these bytes is trusted */
} perk_image_key;

/* Members that are not in use must be zero: later releases may add some. */
typedef struct {
    const perk_image_key *keys;
    size_t key_count;

    /* As in perk_sig_request. The workspace must suit every key that is not revoked. */
    void *workspace;
    size_t workspace_size;
    perk_progress_fn progress; /* starts afresh for each key that is tried */
    void *progress_user;
} perk_image_request;

/* What the signature vouches for. */
typedef struct {
    uint8_t major, minor; /* the version, MAJOR.MINOR.REVISION+BUILD */
    uint16_t revision;
    uint32_t build;
    uint32_t security_counter; /* 0 if the protected TLVs hold none */
    int has_security_counter;
    uint32_t header_size; /* where the body starts */
    uint32_t body_size, load_address, flags;
    size_t key_index; /* of the key that signed */
} perk_image_info;

/* Gives PERK_OK if a key that is not revoked signed the image at the start of `slot`. It reads
 * nothing from `slot_size` on, and tries each key once at most, in the order of the list.
 *
 * Anyone can add unprotected TLVs, so only hashes, keys, signatures and vendors' types may be among
 * them. Do not believe a vendor's TLV that lies there.
 *
 * A true image may be an outdated one, so hold the security counter against the device's own.
 * `info` holds zeros after any error.
 *
 *   PERK_ERR_SIGNATURE  a signature names a trusted key but is false, and no other is true
 *   PERK_ERR_ARGUMENT   a null pointer, no keys, or a workspace that overlaps anything else
 *   PERK_ERR_KEY, PERK_ERR_WORKSPACE
 *                       any key has the wrong size, or is not revoked and needs more workspace.
 *                       So a spare key cannot fail for these on the day that it is needed */
PERK_MUST_CHECK int perk_image_verify(const perk_image_request *request, const perk_reader *slot,
                                      size_t slot_size, perk_image_info *info);

#ifdef __cplusplus
}
#endif

#endif
