# Run on the built ARCHIVE. CMake cannot see a flag in add_definitions() or in a response file, but
# the compiler has recorded it in the object of check_flags.c.
file(STRINGS "${ARCHIVE}" text REGEX " -[fm][a-z]| is off$")
foreach(option PERK_RESERVED_R9 PERK_RESERVED_OTHER PERK_LARGE_FRAMES)
  string(REPLACE "," "|" flags "${${option}}")
  if("${text};" MATCHES "${option} is off" AND "${text};" MATCHES " (${flags})[ ;]")
    file(REMOVE "${ARCHIVE}")
    message(FATAL_ERROR "${CMAKE_MATCH_1} reserves a register or enlarges frames, unknown to perk: "
      "set ${option}=ON, or give the flag with add_compile_options()")
  endif()
endforeach()
