/* For the linter. The tests write their own, from the manual. */
#include <stand_in.h>

#define MCUBOOT_IMAGE_ACCESS_HOOKS
#define MCUBOOT_VALIDATE_PRIMARY_SLOT
#define MCUBOOT_SIGN_EC256
#define MCUBOOT_SWAP_USING_OFFSET
#define MCUBOOT_HW_ROLLBACK_PROT
#define MCUBOOT_HW_ROLLBACK_PROT_COUNTER_LIMITED
