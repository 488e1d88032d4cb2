# The library as perk::perk. Core, float ABI and optimisation come from the user's toolchain file
# and build type. docs/linking.md describes the options.
cmake_minimum_required(VERSION 3.16...3.31)
get_filename_component(source "${CMAKE_CURRENT_SOURCE_DIR}" REALPATH)
get_filename_component(binary "${CMAKE_CURRENT_BINARY_DIR}" REALPATH)
if(source STREQUAL binary AND CMAKE_GENERATOR MATCHES "Makefiles")
  message(FATAL_ERROR "Building here would replace the library's Makefile. "
    "Remove CMakeCache.txt and CMakeFiles, then use cmake -B build.")
endif()
file(STRINGS common/perk_base.h version REGEX "define PERK_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(perk VERSION ${version} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
# A cross build is for size, unless it makes a shared or a 64-bit library for an operating system.
set(for_firmware ${CMAKE_CROSSCOMPILING})
if((CMAKE_SIZEOF_VOID_P EQUAL 8 OR PERK_SHARED) AND NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
  set(for_firmware FALSE)
endif()
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(for_firmware OR PERK_COMPACT)
    set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Build type" FORCE)
  else()
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()
option(PERK_INSTALL "Install the library, its headers and its package files" ${top_level})
option(PERK_SHARED "A shared library in place of the static one" OFF)

include(cmake/facts.cmake)
include(cmake/options.cmake)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.S$")
list(FILTER sources EXCLUDE REGEX "\\.S$")

if(PERK_SHARED)
  add_library(perk SHARED ${sources})
  include(cmake/shared.cmake)
else()
  add_library(perk STATIC ${sources})
endif()
add_library(perk::perk ALIAS perk)
target_compile_definitions(perk PRIVATE ${definitions})
# Our files share names of static functions, and the kernels cannot take a precompiled header.
set_target_properties(perk PROPERTIES C_STANDARD 99 UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)
if(NOT for_firmware)
  set_target_properties(perk PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

perk_copy_headers("${PROJECT_BINARY_DIR}/include" ${headers})
list(TRANSFORM perk_fact_includes REPLACE "^-I" "")
target_include_directories(perk BEFORE
  PRIVATE ${perk_fact_includes}
  INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>" $<INSTALL_INTERFACE:include>)

include(cmake/compiler.cmake)

if(PERK_INSTALL)
  configure_file(cmake/perk.pc.in perk.pc @ONLY)
  configure_file(cmake/perk-config-version.cmake.in perk-config-version.cmake @ONLY)
  install(TARGETS perk EXPORT perk ARCHIVE DESTINATION lib LIBRARY DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES "${PROJECT_BINARY_DIR}/perk.pc" DESTINATION lib/pkgconfig)
  install(FILES cmake/perk-config.cmake "${PROJECT_BINARY_DIR}/perk-config-version.cmake"
    DESTINATION lib/cmake/perk)
  # With this, a parent project can export a target that links ours.
  if(NOT top_level)
    install(EXPORT perk NAMESPACE perk:: FILE perk-targets.cmake DESTINATION lib/cmake/perk)
  endif()
endif()
