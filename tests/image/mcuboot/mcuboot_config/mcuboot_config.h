/* A bootloader that the port suits. The tests add other options, or leave these out. */
#include <stand_in.h>

#ifndef WITHOUT_HOOKS
#define MCUBOOT_IMAGE_ACCESS_HOOKS
#endif
#ifndef WITHOUT_SIGNATURE
#define MCUBOOT_SIGN_EC256
#endif
#define MCUBOOT_SWAP_USING_OFFSET
#ifndef WITHOUT_COUNTER
#define MCUBOOT_HW_ROLLBACK_PROT
#define MCUBOOT_HW_ROLLBACK_PROT_COUNTER_LIMITED
#endif
