# Sysbuild calls this once it has configured every image. It passes over the bootloader's files in
# silence if another is named, as by mcuboot_EXTRA_CONF_FILE, or if it builds no bootloader.
function(perk_post_cmake)
  if(TARGET mcuboot)
    sysbuild_get(checks IMAGE mcuboot VAR CONFIG_PERK_MCUBOOT KCONFIG)
  endif()
  if(checks OR mcuboot_CONFIG_PERK_MCUBOOT STREQUAL "n")
    return()
  endif()
  get_cmake_property(asked CACHE_VARIABLES)
  list(FILTER asked INCLUDE REGEX "^(mcuboot_)?(CONFIG_)?PERK_MCUBOOT")
  file(GLOB files CONFIGURE_DEPENDS # a file that is added later must count too
    "${APP_DIR}/sysbuild/mcuboot.conf" "${APP_DIR}/sysbuild/mcuboot/prj.conf")
  foreach(file IN LISTS files)
    file(STRINGS "${file}" lines REGEX "^CONFIG_PERK_MCUBOOT[A-Z_]*=(y|\"[^\"])")
    if(lines)
      list(APPEND asked "${file}")
    endif()
  endforeach()
  if(asked)
    message(FATAL_ERROR "${asked} asks for the post-quantum check, but no bootloader of this build "
      "has it. Set SB_CONFIG_BOOTLOADER_MCUBOOT=y, and list the file in mcuboot_EXTRA_CONF_FILE if "
      "you set that. To go without the check, give -Dmcuboot_CONFIG_PERK_MCUBOOT=n")
  endif()
endfunction()
