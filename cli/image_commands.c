/* `perk image`: post-quantum signatures in MCUboot's images. */
#include <inttypes.h>

#include "base/source.h"
#include "commands.h"
#include "firmware_file.h"
#include "image_slot.h"
#include "printable.h"
#include "process.h"
#include "signing.h"

enum { HEAD = PERK_IMAGE_HEAD_BYTES, LABEL = PERK_IMAGE_LABEL_BYTES };

/* ---- Adding a signature ---- */

typedef struct {
    const image_file *image;
    raw_file message;
    image_slot slot;
    uint8_t label[LABEL];
    output *out;
} addition;

/* A key's new signature takes the place of its old one. */
static int is_kept(const addition *a, const image_tlv *tlv) {
    return !tlv->is_protected && !(tlv->label && memcmp(tlv->label, a->label, LABEL) == 0);
}

/* The size of the unprotected area with the new signature. Fails if there is no room for that. */
static size_t new_area_bytes(const addition *a, size_t signature_size) {
    const image_file *image = a->image;
    size_t size = HEAD + HEAD + LABEL + signature_size;
    for (const image_tlv *tlv = image->tlvs; tlv < image->tlvs + image->tlv_count; tlv++)
        if (is_kept(a, tlv)) size += HEAD + tlv->place.end - tlv->place.at;
    if (size > UINT16_MAX) {
        fail(image->file.name,
             "a signature of %zu bytes would bring its TLVs to %zu, and MCUboot allows %d; take "
             "a scheme with shorter signatures, or fewer of them",
             signature_size, size, UINT16_MAX);
    }
    require_room(&a->slot, image, image->layout.unprotected_at + size);
    return size;
}

/* It has the input's format, and may take its place. */
static output *open_signed_image(const arguments *given, const image_file *image) {
    const container *kind = container_by_name(given->output);
    const int is_binary = matches_any(lower_case(given->output), "*.bin *.img");
    if (kind ? !image->hex || kind != CONTAINER_INTEL_HEX : image->hex && is_binary) {
        fail(given->output, "is a name for %s, but the output is %s, as the input is",
             kind ? kind->name : "a binary file", image->hex ? "Intel HEX" : "binary");
    }
    input_allow_replacing(given->file);
    return output_open(given->output, image->hex ? OUTPUT_TEXT : OUTPUT_BINARY);
}

static addition plan_addition(const arguments *given, const perk_sig *scheme,
                              const uint8_t *public_key) {
    addition a = {.image = load_image(given->file)};
    a.message = message_to_sign(a.image);
    a.slot = slot_for(given, a.image);
    perk_image_make_label(a.label, scheme, public_key);
    new_area_bytes(&a, shortest_signature(scheme));
    a.out = open_signed_image(given, a.image);
    return a;
}

static uint8_t *put(uint8_t *to, const uint8_t *bytes, size_t size) {
    return (uint8_t *)memcpy(to, bytes, size) + size;
}

static uint8_t *put_head(uint8_t *to, unsigned type, size_t size) {
    const uint8_t head[] = {(uint8_t)type, (uint8_t)(type >> 8), (uint8_t)size,
                            (uint8_t)(size >> 8)};
    return put(to, head, sizeof head);
}

/* A copy of the image's bytes, or of their flags in Intel HEX, with room for TLVs up to `end`.
 * Padding and trailer stay where they are, also after a signature shorter than the last. */
static raw_file with_room(const image_file *image, const uint8_t *bytes, size_t end) {
    const size_t old_end = image->layout.end, old_size = image->file.size;
    const size_t size = old_size == old_end || old_size < end ? end : old_size;
    uint8_t *copy = memcpy(allocate(size), bytes, perk_min(size, old_size));
    for (size_t at = end; at < old_end && at < size; at++) copy[at] = bytes[old_end];
    return (raw_file){image->file.name, copy, size};
}

static void write_image(const addition *a, const raw_file *signature) {
    const image_file *image = a->image;
    const size_t area_at = image->layout.unprotected_at;
    const size_t area_bytes = new_area_bytes(a, signature->size);
    if (area_bytes > INT16_MAX) {
        warn(image->file.name,
             formatted("its TLVs come to %zu bytes, and Nordic's Android library for mcumgr cannot "
                       "upload an image with over %d",
                       area_bytes, INT16_MAX));
    }
    const raw_file made = with_room(image, image->file.bytes, area_at + area_bytes);
    uint8_t *to = put_head(made.bytes + area_at, PERK_IMAGE_TLV_AREA, area_bytes);
    for (const image_tlv *tlv = image->tlvs; tlv < image->tlvs + image->tlv_count; tlv++) {
        const size_t from = tlv->place.at - HEAD;
        if (is_kept(a, tlv)) to = put(to, image->file.bytes + from, tlv->place.end - from);
    }
    to = put_head(to, PERK_IMAGE_TLV_SIGNATURE, LABEL + signature->size);
    put(put(to, a->label, LABEL), signature->bytes, signature->size);
    if (!image->hex) {
        output_write(a->out, made.bytes, made.size);
        return;
    }
    intel_hex hex = *image->hex;
    hex.flat = made;
    hex.is_written = with_room(image, hex.is_written, area_at + area_bytes).bytes;
    memset(hex.is_written + area_at, 1, area_bytes);
    intel_hex_write(a->out, &hex);
}

void run_image_sign(const arguments *given) {
    const key_file *key = load_signing_key(given);
    const addition a = plan_addition(given, key->scheme, public_key_of(key));
    const perk_sig_request request = load_request(given, key->scheme, key);
    const raw_file signature = sign_bytes(key, &request, &a.message);
    write_image(&a, &signature);
}

void run_image_message(const arguments *given) {
    if (!given->mu != !given->public_key) usage_error(given, "--mu and -p need each other");
    const key_file *key = given->mu ? load_key(given, KEY_PUBLIC) : NULL;
    if (key && strcmp(family_name(key->scheme), "ml-dsa") != 0)
        fail(given->public_key, "is a key for %s, and only ML-DSA has a mu", key->scheme->name);
    const image_file *image = load_image(given->file);
    const raw_file message =
        key ? mu_to_sign(image, key->bytes, key->size) : message_to_sign(image);
    output_write(output_open(given->output, OUTPUT_BINARY), message.bytes, message.size);
}

void run_image_attach(const arguments *given) {
    const key_file *key = load_key(given, KEY_PUBLIC);
    const raw_file signature =
        load_signature(given->signature, key->scheme, advise_twin(key->scheme));
    const addition a = plan_addition(given, key->scheme, key->bytes);
    const perk_sig_request request = load_request(given, key->scheme, key);
    const int result =
        perk_sig_verify(&request, signature.bytes, signature.size, a.message.bytes, a.message.size);
    if (result == PERK_ERR_SIGNATURE) {
        reject(a.image->file.name,
               "invalid signature: %s is not this key's signature of what 'perk image message' "
               "writes for it%s",
               signature.name, key->scheme->context_max ? ", with no context or pre-hash" : "");
    }
    require(result, signature.name);
    write_image(&a, &signature);
}

/* ---- Verifying ---- */

/* -s applies to the keys that have that form. */
static perk_image_request load_trusted_keys(const arguments *given) {
    const perk_sig *form = given->scheme ? load_scheme(given->scheme) : NULL;
    perk_image_key *keys = allocate(given->public_key_count * sizeof *keys);
    perk_image_request request = {.keys = keys, .key_count = given->public_key_count};
    int form_is_used = !form;
    for (size_t i = 0; i < request.key_count; i++) {
        const arguments one = {.command = given->command, .public_key = given->public_keys[i]};
        const key_file *key = load_key(&one, KEY_PUBLIC);
        const perk_sig *scheme = form && form == twin_of(key->scheme) ? form : key->scheme;
        form_is_used |= scheme == form;
        keys[i] = (perk_image_key){scheme, key->bytes, key->size, 0};
        const workspace work = workspace_to_verify(scheme);
        if (work.size > request.workspace_size) {
            request.workspace = work.bytes;
            request.workspace_size = work.size;
        }
    }
    if (!form_is_used) fail(given->scheme, "none of the keys is for this scheme");
    return request;
}

static const char *name_signers(const image_file *image, const perk_image_request *request) {
    enum { MOST_NAMED = 4 };
    const char *text = "";
    size_t count = 0;
    for (const image_tlv *tlv = image->tlvs; tlv < image->tlvs + image->tlv_count; tlv++) {
        if (!tlv->label || ++count > MOST_NAMED) continue;
        text = formatted("%s%s %s", text, *text ? " and" : "", describe_label(tlv->label));
        for (size_t i = 0; i < request->key_count; i++) {
            const perk_image_key *key = &request->keys[i];
            const perk_sig *twin = twin_of(key->scheme);
            uint8_t label[LABEL];
            if (twin) perk_image_make_label(label, twin, key->key);
            if (twin && memcmp(label, tlv->label, LABEL) == 0)
                text = formatted("%s (%s)", text, advise_twin(key->scheme));
        }
    }
    return count > MOST_NAMED ? concatenate(text, " and more") : text;
}

static const char *describe_version(const perk_image_info *info) {
    return formatted("%d.%d.%d+%" PRIu32, info->major, info->minor, info->revision, info->build);
}

static const char *describe_counter(const perk_image_info *info) {
    return info->has_security_counter ? formatted("%" PRIu32, info->security_counter) : "none";
}

void run_image_verify(const arguments *given) {
    const perk_image_request request = load_trusted_keys(given);
    const image_file *image = load_image(given->file);
    const char *name = image->file.name;
    const perk_reader slot = perk_memory_reader(image->file.bytes);
    perk_image_info info;
    const int result = perk_image_verify(&request, &slot, image->file.size, &info);
    const char *cause = perk_image_strerror(result);
    if (result == PERK_ERR_SIGNATURE)
        reject(name, "%s: the image or its signature has changed since it was signed", cause);
    if (result == PERK_ERR_IMAGE_UNTRUSTED)
        reject(name, "%s: its signatures name%s", cause, name_signers(image, &request));
    if (result == PERK_ERR_IMAGE_UNSIGNED) fail(name, "%s; 'perk image sign' adds one", cause);
    if (result != PERK_OK) fail(name, "%s", cause);
    output_print(output_open("-", OUTPUT_TEXT),
                 "%s: valid %s signature by %s; version %s, security counter %s\n", printable(name),
                 request.keys[info.key_index].scheme->name,
                 printable(given->public_keys[info.key_index]), describe_version(&info),
                 describe_counter(&info));
}

/* ---- Showing ---- */

static const char *describe_tlv(const image_tlv *tlv) {
    static const char *const names[] = {[0x01] = "hash of a classical key",
                                        [0x02] = "classical key",
                                        [0x10] = "SHA-256",
                                        [0x11] = "SHA-384",
                                        [0x12] = "SHA-512",
                                        [0x20] = "RSA-2048 signature",
                                        [0x22] = "ECDSA signature",
                                        [0x23] = "RSA-3072 signature",
                                        [0x24] = "Ed25519 signature",
                                        [0x40] = "dependency",
                                        [0x50] = "security counter",
                                        [0x60] = "boot record",
                                        [0x74] = "vendor's UUID",
                                        [0x75] = "class's UUID"};
    const unsigned type = tlv->place.type;
    if (tlv->label) return concatenate("post-quantum signature: ", describe_label(tlv->label));
    if (type == PERK_IMAGE_TLV_SIGNATURE && !tlv->is_protected)
        return perk_image_strerror(PERK_ERR_IMAGE_VERSION);
    return type < sizeof names / sizeof *names && names[type] ? names[type] : "other";
}

void run_image_show(const arguments *given) {
    const image_file *image = load_image(given->file);
    const perk_image_info *info = &image->info;
    output *out = output_open("-", OUTPUT_TEXT);
    output_print(out, "%s: MCUboot image, not verified\n", printable(image->file.name));
    if (image->hex) output_print(out, "Intel HEX at      0x%08" PRIx32 "\n", image->hex->address);
    output_print(out, "version           %s\n", describe_version(info));
    output_print(out, "security counter  %s\n", describe_counter(info));
    output_print(out, "load address      0x%08" PRIx32 "\n", info->load_address);
    output_print(out, "flags             0x%08" PRIx32 "\n", info->flags);
    output_print(out, "header            %" PRIu32 " bytes\n", info->header_size);
    output_print(out, "body              %" PRIu32 " bytes\n", info->body_size);
    output_print(out, "whole image       %zu bytes, in a file of %zu\n", image->layout.end,
                 image->file.size);
    for (const image_tlv *tlv = image->tlvs; tlv < image->tlvs + image->tlv_count; tlv++) {
        output_print(out, "%-17s 0x%04x %5zu bytes  %s\n",
                     tlv->is_protected ? "protected TLV" : "TLV", tlv->place.type,
                     tlv->place.end - tlv->place.at, printable(describe_tlv(tlv)));
    }
}
