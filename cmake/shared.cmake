# PERK_SHARED: a library that exports only what the public headers declare.
if(for_firmware)
  message(FATAL_ERROR "PERK_SHARED is for a system that loads shared libraries, not for firmware")
endif()

# The soname has the minor version, as a release may add members to a caller's struct.
set_target_properties(perk PROPERTIES C_VISIBILITY_PRESET hidden
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
foreach(header cmake/export_begin.h ${headers} cmake/export_end.h)
  target_compile_options(perk PRIVATE "SHELL:-include \"${perk_root}/${header}\"")
endforeach()
