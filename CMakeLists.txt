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
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(CMAKE_CROSSCOMPILING OR PERK_COMPACT)
    set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Build type" FORCE)
  else()
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()
option(PERK_INSTALL "Install the library, its headers and its package files" ${top_level})

include(cmake/facts.cmake)
include(cmake/options.cmake)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.S$")
list(FILTER sources EXCLUDE REGEX "\\.S$")

add_library(perk STATIC ${sources})
add_library(perk::perk ALIAS perk)
target_compile_definitions(perk PRIVATE ${definitions})
# Our files share names of static functions, and the kernels cannot take a precompiled header.
set_target_properties(perk PROPERTIES C_STANDARD 99 UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)
if(NOT CMAKE_CROSSCOMPILING)
  set_target_properties(perk PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Users see a copy of the public headers, so that no private one can hide a header of theirs.
foreach(header IN LISTS headers)
  get_filename_component(name "${header}" NAME)
  configure_file("${header}" "include/${name}" COPYONLY)
endforeach()
list(TRANSFORM perk_fact_includes REPLACE "^-I" "")
target_include_directories(perk BEFORE
  PRIVATE ${perk_fact_includes}
  INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>" $<INSTALL_INTERFACE:include>)

include(cmake/compiler.cmake)

if(PERK_INSTALL)
  configure_file(cmake/perk.pc.in perk.pc @ONLY)
  configure_file(cmake/perk-config-version.cmake.in perk-config-version.cmake @ONLY)
  install(TARGETS perk EXPORT perk ARCHIVE DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES "${PROJECT_BINARY_DIR}/perk.pc" DESTINATION lib/pkgconfig)
  install(FILES cmake/perk-config.cmake "${PROJECT_BINARY_DIR}/perk-config-version.cmake"
    DESTINATION lib/cmake/perk)
  # With this, a parent project can export a target that links ours.
  if(NOT top_level)
    install(EXPORT perk NAMESPACE perk:: FILE perk-targets.cmake DESTINATION lib/cmake/perk)
  endif()
endif()
