/* Post-quantum signatures for MCUboot, through its boot_image_check_hook(). Add the C files of this
 * folder to the bootloader, and define the function below. docs/mcuboot.md has the steps.
 */
#ifndef PERK_MCUBOOT_H
#define PERK_MCUBOOT_H

#include <perk_image.h>

#include "mcuboot_config/mcuboot_config.h"

#ifndef MCUBOOT_IMAGE_ACCESS_HOOKS
#error "MCUboot would never call the check: define MCUBOOT_IMAGE_ACCESS_HOOKS in mcuboot_config.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* 0: an image needs both signatures, ours and then MCUboot's own. 1: ours alone decides. */
#ifndef PERK_MCUBOOT_ALONE
#define PERK_MCUBOOT_ALONE 0
#endif

/* 1 allows builds that start an image without checking it. Whoever can write to the primary slot,
 * as through serial recovery, can then run unsigned code. */
#ifndef PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT
#define PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT 0
#endif

/* Draws the port out of an archive, where another boot_image_check_hook() would hide it. */
extern const char perk_mcuboot_port;
__attribute__((used)) static const char *const perk_mcuboot_needs_port = &perk_mcuboot_port;

/* Yours, called before each check. Set the keys that may sign this image, and a workspace. The
 * request comes zeroed, but for a progress callback that feeds MCUboot's watchdog. */
void perk_mcuboot_trust(int image_index, perk_image_request *request);

#ifdef __cplusplus
}
#endif

#endif
