# Fails if one of IMAGES is signed by a key that the bootloader lacks. It runs after each build too,
# as an image configures itself anew when its key changes, and sysbuild does not notice.
cmake_policy(VERSION 3.20)
set(trusted "")
if(EXISTS "${CMAKE_BINARY_DIR}/mcuboot/perk_trusted")
  file(READ "${CMAKE_BINARY_DIR}/mcuboot/perk_trusted" trusted)
endif()
foreach(image IN LISTS IMAGES)
  if(EXISTS "${CMAKE_BINARY_DIR}/${image}/perk_signed_by")
    file(READ "${CMAKE_BINARY_DIR}/${image}/perk_signed_by" signer)
    if(NOT signer IN_LIST trusted)
      message(FATAL_ERROR "The bootloader does not trust the post-quantum key that signs ${image}. "
        "Name its public key in SB_CONFIG_PERK_MCUBOOT_KEYS, also if you have a trust file")
    endif()
  endif()
endforeach()
