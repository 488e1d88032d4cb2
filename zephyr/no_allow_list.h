/* Read after Kconfig's macros. MCUboot's allow list refuses our TLV, and the port has its own. */
#undef CONFIG_MCUBOOT_USE_TLV_ALLOW_LIST
