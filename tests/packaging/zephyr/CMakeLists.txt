# A stand-in for Zephyr's build: just what a module may call, as Zephyr's manual describes it.
# MODULE is the module's CMake folder, and SETTINGS a file that sets each CONFIG_ variable.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(stand_in C ASM)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(zephyr_interface INTERFACE)
target_compile_options(zephyr_interface INTERFACE
  -mcpu=cortex-m4 -mthumb -Os -ffunction-sections -fdata-sections -Wall -Werror)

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

add_library(MCUBOOT_BOOTUTIL INTERFACE)
get_filename_component(APPLICATION_CONFIG_DIR "${SETTINGS}" DIRECTORY)
set(APPLICATION_SOURCE_DIR "${APPLICATION_CONFIG_DIR}/boot/zephyr")
include("${SETTINGS}")
add_subdirectory("${MODULE}" perk)
