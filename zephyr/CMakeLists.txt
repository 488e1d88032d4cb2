# The library as a Zephyr module. Zephyr gives the compiler's flags, and Kconfig the options.
if(CONFIG_PERK_MCUBOOT AND NOT CONFIG_MCUBOOT)
  message(FATAL_ERROR "CONFIG_PERK_MCUBOOT is set for an application, where it checks nothing. Move "
    "it and its options to the bootloader's configuration, such as sysbuild/mcuboot.conf")
endif()
if(PERK_MCUBOOT OR PERK_MCUBOOT_KEYS OR PERK_MCUBOOT_TRUST OR PERK_MCUBOOT_ALONE OR PERK_SIGNING_KEY)
  message(FATAL_ERROR "PERK_MCUBOOT and its options are Kconfig's, and need CONFIG_ in front")
endif()

include(../cmake/facts.cmake)
include(keys.cmake)
# These two files are for sysbuild/trusts.cmake to compare.
file(REMOVE "${CMAKE_BINARY_DIR}/perk_signed_by" "${CMAKE_BINARY_DIR}/perk_trusted")

# Under sysbuild every image gets the key, and not all are for MCUboot to start.
if(CONFIG_PERK_SIGNING_KEY AND CONFIG_BOOTLOADER_MCUBOOT)
  include(application.cmake)
elseif(CONFIG_PERK_SIGNING_KEY AND NOT CONFIG_MCUBOOT AND NOT SYSBUILD)
  message(FATAL_ERROR "CONFIG_PERK_SIGNING_KEY signs nothing without CONFIG_BOOTLOADER_MCUBOOT")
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

if(CONFIG_PERK_MCUBOOT)
  include(bootloader.cmake)
endif()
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

if(CONFIG_PERK_MAIN_STACK_CHECK)
  foreach(family IN LISTS values)
    string(MAKE_C_IDENTIFIER ${family} name)
    string(TOUPPER ${name} NAME)
    configure_file(stack.c.in stack_${name}.c @ONLY)
    zephyr_library_sources("${CMAKE_CURRENT_BINARY_DIR}/stack_${name}.c")
  endforeach()
endif()
