/* Post-quantum signatures for MCUboot, through its boot_image_check_hook(). Add the C files of this
 * folder to the bootloader, and define the function below. docs/signed-firmware.md has the steps.
 */
#ifndef PERK_MCUBOOT_H
#define PERK_MCUBOOT_H

#include <perk_image.h>

#ifdef __cplusplus
extern "C" {
#endif

/* 0: an image needs both signatures, ours and then MCUboot's own. 1: ours alone decides. */
#ifndef PERK_MCUBOOT_ALONE
#define PERK_MCUBOOT_ALONE 0
#endif

/* Yours, called before each check. Set the keys that may sign this image, and a workspace. The
 * request comes zeroed, but for a progress callback that feeds MCUboot's watchdog. */
void perk_mcuboot_trust(int image_index, perk_image_request *request);

#ifdef __cplusplus
}
#endif

#endif
