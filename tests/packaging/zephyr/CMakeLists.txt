# A stand-in for Zephyr's build: just what a module may call, as Zephyr's manual describes it.
# MODULE is the module's CMake folder, and APP_DIR the application. The test plays Kconfig, and
# writes zephyr/.config and autoconf.h into the build folder.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_COMPILER_FORCED ON) # it needs no trial
project(stand_in C ASM)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(zephyr_interface INTERFACE)
target_compile_options(zephyr_interface INTERFACE
  -mcpu=cortex-m4 -mthumb -Os -ffunction-sections -fdata-sections -Wall -Werror
  "-imacros${CMAKE_BINARY_DIR}/autoconf.h")

function(zephyr_compile_options)
  target_compile_options(zephyr_interface INTERFACE ${ARGN})
endfunction()

function(zephyr_get) # the test gives each such variable to the image itself
endfunction()

function(zephyr_include_directories)
  target_include_directories(zephyr_interface INTERFACE ${ARGN})
endfunction()

macro(zephyr_library_named name)
  set(ZEPHYR_CURRENT_LIBRARY ${name})
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC zephyr_interface)
endmacro()

foreach(kind sources include_directories compile_definitions compile_options link_libraries)
  cmake_language(EVAL CODE "function(zephyr_library_${kind})
    target_${kind}(\${ZEPHYR_CURRENT_LIBRARY} PRIVATE \${ARGN})
  endfunction()")
endforeach()

# The devicetree: two slots of 64 kB, in a flash whose sectors and writes a test may change.
set(SECTOR 1024 CACHE STRING "")
set(WRITE 4 CACHE STRING "")
function(dt_nodelabel result _ label)
  string(REGEX MATCH ".*[01]_partition$" path "/flash/partitions/${label}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()
function(dt_chosen result)
  set(${result} /flash/partitions/slot0_partition PARENT_SCOPE)
endfunction()
function(dt_reg_size result)
  set(${result} 0x10000 PARENT_SCOPE)
endfunction()
function(dt_prop result _ path _ name)
  set(/flash/erase-block-size ${SECTOR})
  set(/flash/write-block-size ${WRITE})
  set(${result} ${${path}/${name}} PARENT_SCOPE)
endfunction()

add_library(MCUBOOT_BOOTUTIL INTERFACE)
add_custom_target(zephyr_property_target)
set(ZEPHYR_BASE "${CMAKE_SOURCE_DIR}")
set(APPLICATION_CONFIG_DIR "${APP_DIR}")
set(APPLICATION_SOURCE_DIR "${APP_DIR}/boot/zephyr")
if(SYSBUILD)
  set(APPLICATION_CONFIG_DIR "${APPLICATION_SOURCE_DIR}")
endif()
include(cmake/kconfig.cmake)
import_kconfig(CONFIG_ "${CMAKE_BINARY_DIR}/zephyr/.config")
add_subdirectory("${MODULE}" perk)

if(NOT SIGNING_SCRIPT)
  get_property(SIGNING_SCRIPT TARGET zephyr_property_target PROPERTY SIGNING_SCRIPT)
endif()
if(SIGNING_SCRIPT)
  include("${SIGNING_SCRIPT}")
  get_property(commands GLOBAL PROPERTY extra_post_build_commands)
  add_custom_target(images ALL ${commands})
endif()
