/* A compiler flag may reach this file and miss MCUboot's, so only mcuboot_config.h counts. */
#undef MCUBOOT_IMAGE_ACCESS_HOOKS

#include "perk_mcuboot.h"

#include "bootutil/boot_hooks.h"
#include "bootutil/bootutil_log.h"
#include "bootutil/security_cnt.h"
#include "bootutil_priv.h" /* only MCUboot's state knows where an image starts and must end */

/* ---- Builds in which the check would be skipped, or no image could pass ---- */

#if defined(MCUBOOT_SINGLE_APPLICATION_SLOT) || defined(MCUBOOT_FIRMWARE_LOADER) ||                \
    defined(MCUBOOT_SINGLE_APPLICATION_SLOT_RAM_LOAD)
#error "MCUboot's single-slot and firmware loaders never call the post-quantum check: use two slots"
#endif
#ifdef MCUBOOT_USE_TLV_ALLOW_LIST
#error "MCUBOOT_USE_TLV_ALLOW_LIST refuses the TLV of a post-quantum signature: turn it off"
#endif
#ifdef MCUBOOT_RAM_LOAD
#error "MCUBOOT_RAM_LOAD runs a copy of the image, which the post-quantum check would not see"
#endif
#if defined(MCUBOOT_ENC_IMAGES) || defined(MCUBOOT_DECOMPRESS_IMAGES)
#error "The post-quantum check refuses encrypted and compressed images: turn those options off"
#endif

#if !PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT
#if !defined(MCUBOOT_VALIDATE_PRIMARY_SLOT) && !defined(MCUBOOT_DIRECT_XIP)
#error "The primary slot would start unchecked: turn MCUBOOT_VALIDATE_PRIMARY_SLOT on"
#endif
#ifdef MCUBOOT_BOOT_GO_HOOKS
#error "boot_go_hook() can start an image unchecked: turn MCUBOOT_BOOT_GO_HOOKS off"
#endif
#endif

#if PERK_MCUBOOT_ALONE
#if defined(MCUBOOT_UUID_VID) || defined(MCUBOOT_UUID_CID) || defined(MCUBOOT_MEASURED_BOOT)
#error "PERK_MCUBOOT_ALONE skips MCUboot's check of UUIDs, and of the hash that it measures"
#endif
#elif !defined(MCUBOOT_SIGN_RSA) && !defined(MCUBOOT_SIGN_EC256) &&                                \
    !defined(MCUBOOT_SIGN_EC384) && !defined(MCUBOOT_SIGN_ED25519)
#error "MCUboot checks no signature of its own: choose one, or define PERK_MCUBOOT_ALONE as 1"
#endif

BOOT_LOG_MODULE_DECLARE(mcuboot);

const char perk_mcuboot_port = 0;

/* ---- Reading a slot ---- */

typedef struct {
    const struct flash_area *area;
    uint32_t start, size; /* of the room for an image */
} image_room;

static int find_room(image_room *room, int slot) {
    struct boot_loader_state *state = boot_get_loader_state();
    room->area = BOOT_IMG_AREA(state, slot);
    if (!room->area) return 0;
    room->start = 0;
#ifdef MCUBOOT_SWAP_USING_OFFSET
    room->start = boot_get_state_secondary_offset(state, room->area);
#endif
    /* Anyone can lengthen the unprotected TLVs, and a swap must not run into the trailer. */
    room->size = bootutil_max_image_size(state, room->area);
    const uint32_t area_size = flash_area_get_size(room->area);
    return room->start <= area_size && room->size <= area_size - room->start;
}

static ptrdiff_t read_room(void *user, size_t offset, uint8_t *out, size_t size) {
    const image_room *room = user;
    if (flash_area_read(room->area, room->start + (uint32_t)offset, out, (uint32_t)size)) return -1;
    return (ptrdiff_t)size;
}

static int feed_watchdog(void *user, uint32_t done, uint32_t total) {
    (void)user, (void)done, (void)total;
    MCUBOOT_WATCHDOG_FEED();
    return 0;
}

/* ---- The checks. They return through MCUboot's macros against fault injection. ---- */

static fih_ret check_signature(int image_index, int slot, perk_image_info *info) {
    perk_image_request request = {.progress = feed_watchdog};
    image_room room;
    const perk_reader reader = {read_room, &room};
    perk_mcuboot_trust(image_index, &request);
    volatile int result = PERK_ERR_READ; /* looked at twice, so no one branch decides */
    if (find_room(&room, slot)) result = perk_image_verify(&request, &reader, room.size, info);
    if (result != PERK_OK) {
        BOOT_LOG_ERR("Image %d, slot %d: %s", image_index, slot, perk_image_strerror(result));
        FIH_RET(FIH_FAILURE);
    }
    FIH_RET(fih_ret_encode_zero_equality(result));
}

#ifdef MCUBOOT_HW_ROLLBACK_PROT
/* MCUboot leaves this to a hook that answers success. With both signatures it is made here too,
 * as only here is the counter the one that the post-quantum signature covers. */
static fih_ret check_counter(int image_index, const perk_image_info *info) {
    fih_int stored = fih_int_encode(-1);
    FIH_DECLARE(verdict, FIH_FAILURE);
    FIH_CALL(boot_nv_security_counter_get, verdict, (uint32_t)image_index, &stored);
    if (FIH_NOT_EQ(verdict, FIH_SUCCESS)) FIH_RET(FIH_FAILURE);
    const uint32_t least = (uint32_t)fih_int_decode(stored);
    if (!info->has_security_counter || info->security_counter < least) {
        BOOT_LOG_ERR("Image %d: security counter is missing or too low", image_index);
        FIH_RET(FIH_FAILURE);
    }
#ifdef MCUBOOT_HW_ROLLBACK_PROT_COUNTER_LIMITED
    if (info->security_counter > least) {
        FIH_CALL(boot_nv_security_counter_is_update_possible, verdict, (uint32_t)image_index,
                 info->security_counter);
        if (FIH_NOT_EQ(verdict, FIH_SUCCESS)) {
            BOOT_LOG_ERR("Image %d: the stored security counter cannot rise", image_index);
            FIH_RET(FIH_FAILURE);
        }
    }
#endif
    FIH_RET(fih_ret_encode_zero_equality(info->security_counter < least));
}
#endif

static fih_ret check_image(int img_index, int slot) {
    perk_image_info info = {0};
    FIH_DECLARE(verdict, FIH_FAILURE);
    FIH_CALL(check_signature, verdict, img_index, slot, &info);
    if (FIH_NOT_EQ(verdict, FIH_SUCCESS)) FIH_RET(FIH_FAILURE);
#ifdef MCUBOOT_HW_ROLLBACK_PROT
    FIH_CALL(check_counter, verdict, img_index, &info);
#endif
    FIH_RET(verdict);
}

fih_ret boot_image_check_hook(int img_index, int slot) {
    FIH_DECLARE(verdict, FIH_FAILURE);
    FIH_CALL(check_image, verdict, img_index, slot);
    if (FIH_NOT_EQ(verdict, FIH_SUCCESS)) FIH_RET(FIH_FAILURE);
#if defined(MCUBOOT_FIH_PROFILE_MEDIUM) || defined(MCUBOOT_FIH_PROFILE_HIGH)
    /* A glitch can hide changed bytes from the hash, and only a second pass shows them. */
    FIH_CALL(check_image, verdict, img_index, slot);
    if (FIH_NOT_EQ(verdict, FIH_SUCCESS)) FIH_RET(FIH_FAILURE);
#endif
    if (!PERK_MCUBOOT_ALONE && FIH_EQ(verdict, FIH_SUCCESS)) FIH_RET(FIH_BOOT_HOOK_REGULAR);
    FIH_RET(verdict);
}
