# The same two images as the Makefile's:
#   cmake -B build -DCMAKE_TOOLCHAIN_FILE=cortex-m4.cmake -DCMAKE_BUILD_TYPE=MinSizeRel [-DCCM=ON]
#   cmake --build build
cmake_minimum_required(VERSION 3.16...3.31)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR AND CMAKE_GENERATOR MATCHES "Makefiles")
  message(FATAL_ERROR "Building here would replace the example's Makefile. "
    "Remove CMakeCache.txt and CMakeFiles, then use cmake -B build.")
endif()
project(signer C)
option(CCM "Put the workspace in CCM" OFF)

set(PERK_SETS perk-128-fast-3)
set(PERK_VARIANTS plain)
add_subdirectory(../.. perk)

set(board "${PROJECT_SOURCE_DIR}/../board")
function(add_firmware name random)
  add_executable(${name} main.c ${random} ${board}/startup.c ${board}/stm32.c ${board}/print.c)
  set_target_properties(${name} PROPERTIES SUFFIX .elf)
  target_include_directories(${name} PRIVATE ${board})
  target_link_libraries(${name} PRIVATE perk::perk)
  target_link_options(${name} PRIVATE -nostartfiles --specs=nano.specs
    -L${board} -T${PROJECT_SOURCE_DIR}/signer.ld LINKER:--gc-sections,-Map=${name}.map)
endfunction()

add_firmware(signer random_hardware.c)
target_compile_definitions(signer PRIVATE CCM=$<BOOL:${CCM}>)
add_firmware(signer-qemu random_test.c)
