# The library as perk::perk. Core, float ABI and optimisation come from the user's toolchain file
# and build type. docs/linking.md describes the options.
cmake_minimum_required(VERSION 3.16...3.31)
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

# The same files as in mk/sources.mk.
file(GLOB sources CONFIGURE_DEPENDS common/*.c crypto_sign/perk/*.c crypto_sign/perk-*/*.c)
file(GLOB kernels CONFIGURE_DEPENDS common/*.S crypto_sign/perk/*.S)
file(GLOB headers CONFIGURE_DEPENDS common/perk*.h crypto_sign/perk/perk*.h)
list(FILTER sources EXCLUDE REGEX "/nist\\.c$")
list(FILTER headers EXCLUDE REGEX "/perk_nist\\.h$")

add_library(perk STATIC ${sources})
add_library(perk::perk ALIAS perk)
set_target_properties(perk PROPERTIES C_STANDARD 99)
if(NOT CMAKE_CROSSCOMPILING)
  set_target_properties(perk PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Users see a copy of the public headers, so that no private one can hide a header of theirs.
foreach(header IN LISTS headers)
  get_filename_component(name "${header}" NAME)
  configure_file("${header}" "include/${name}" COPYONLY)
endforeach()
target_include_directories(perk BEFORE
  PRIVATE common crypto_sign/perk
  INTERFACE "${PROJECT_BINARY_DIR}/include")

include(cmake/options.cmake)
include(cmake/compiler.cmake)

if(PERK_INSTALL)
  configure_file(cmake/perk.pc.in perk.pc @ONLY)
  configure_file(cmake/perk-config-version.cmake.in perk-config-version.cmake @ONLY)
  install(TARGETS perk ARCHIVE DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES "${PROJECT_BINARY_DIR}/perk.pc" DESTINATION lib/pkgconfig)
  install(FILES cmake/perk-config.cmake "${PROJECT_BINARY_DIR}/perk-config-version.cmake"
    DESTINATION lib/cmake/perk)
endif()
