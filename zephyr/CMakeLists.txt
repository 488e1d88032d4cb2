# The library as a Zephyr module. Zephyr gives the compiler's flags, and Kconfig the options.
if(CONFIG_PERK_MCUBOOT AND NOT CONFIG_MCUBOOT)
  message(FATAL_ERROR "CONFIG_PERK_MCUBOOT is set for an application, where it checks nothing. Move "
    "it and its options to the bootloader's configuration, such as sysbuild/mcuboot.conf")
endif()
if(PERK_MCUBOOT OR PERK_MCUBOOT_TRUST OR PERK_MCUBOOT_ALONE)
  message(FATAL_ERROR "PERK_MCUBOOT and its options are Kconfig's, and need CONFIG_ in front")
endif()
if(NOT CONFIG_PERK)
  return()
endif()

get_cmake_property(settings VARIABLES)
list(FILTER settings INCLUDE REGEX "^CONFIG_PERK_")
foreach(setting IN LISTS settings)
  string(REPLACE "CONFIG_" "" name ${setting})
  set(${name} "${${setting}}")
endforeach()

include(../cmake/facts.cmake)
include(../cmake/options.cmake)
list(TRANSFORM sources PREPEND "${perk_root}/")

# The copies of the public headers serve the library's own sources too.
perk_copy_headers("${CMAKE_CURRENT_BINARY_DIR}/include" ${headers})
zephyr_include_directories("${CMAKE_CURRENT_BINARY_DIR}/include")

zephyr_library_named(perk)
zephyr_library_sources(${sources})
zephyr_library_compile_definitions(${definitions})
if(CONFIG_ARM AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  zephyr_library_compile_options("$<$<COMPILE_LANGUAGE:C>:${perk_fact_gcc}>")
elseif(CONFIG_ARM AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
  zephyr_library_compile_options("$<$<COMPILE_LANGUAGE:C>:${perk_fact_clang}>")
endif()

if(CONFIG_PERK_MCUBOOT)
  get_filename_component(trust "${CONFIG_PERK_MCUBOOT_TRUST}" ABSOLUTE
    BASE_DIR "${APPLICATION_CONFIG_DIR}")
  if(NOT EXISTS "${trust}" OR IS_DIRECTORY "${trust}")
    message(FATAL_ERROR "CONFIG_PERK_MCUBOOT_TRUST must name the C file that defines "
      "perk_mcuboot_trust(), and '${trust}' is no file")
  endif()
  perk_glob(port ports/mcuboot/*.c)
  list(TRANSFORM port PREPEND "${perk_root}/")

  # The application is MCUboot's boot/zephyr. The port also needs a private header of bootutil's.
  zephyr_library_named(perk_mcuboot)
  zephyr_library_sources(${port} "${trust}")
  zephyr_library_include_directories("${perk_root}/ports/mcuboot"
    "${APPLICATION_SOURCE_DIR}/include" "${APPLICATION_SOURCE_DIR}/../bootutil/src")
  zephyr_library_link_libraries(MCUBOOT_BOOTUTIL)
  zephyr_library_compile_definitions(PERK_MCUBOOT_ALONE=$<BOOL:${CONFIG_PERK_MCUBOOT_ALONE}>
    PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT=$<BOOL:${CONFIG_PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT}>)
endif()
