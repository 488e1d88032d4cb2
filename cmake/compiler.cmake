# What depends on the compiler: the assembly kernels, and flags that the library's promises need.
if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" OR MSVC)
  target_compile_definitions(perk PRIVATE PERK_RESERVED_OTHER=1)
  return()
endif()

target_compile_options(perk PRIVATE ${perk_fact_sections})

# Clang may learn only from the target's options that it compiles for Arm, so a bare-metal build has
# its flag whatever the processor.
include(CheckSymbolExists)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_REQUIRED_QUIET ON)
check_symbol_exists(__arm__ "stddef.h" PERK_TARGET_IS_ARM)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  if(PERK_TARGET_IS_ARM AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 9)
    target_compile_options(perk PRIVATE ${perk_fact_gcc})
  endif()
elseif(PERK_TARGET_IS_ARM OR CMAKE_SYSTEM_NAME STREQUAL "Generic")
  target_compile_options(perk PRIVATE ${perk_fact_clang})
  # Clang gives its objects a note that the Arm GCC's lack, and GNU ld warns of the mix. Only a
  # library that is built on its own can meet that toolchain. Bitcode has no notes.
  find_program(PERK_OBJCOPY arm-none-eabi-objcopy)
  if(top_level AND PERK_TARGET_IS_ARM AND CMAKE_SYSTEM_NAME STREQUAL "Generic" AND PERK_OBJCOPY
      AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION AND NOT CMAKE_C_FLAGS MATCHES "-flto")
    add_custom_command(TARGET perk POST_BUILD VERBATIM
      COMMAND "${PERK_OBJCOPY}" -D -R .note.GNU-stack -R .llvm_addrsig "$<TARGET_FILE:perk>")
  endif()
endif()

# A condition: whether a compiler flag matches a regular expression. `target` is "perk," or, for
# whichever target links ours, empty. Options that are inherited or added later count too.
function(perk_has_flag result target expression)
  set(start "(^|[ :])(${expression})( |$)")
  set(options "$<TARGET_PROPERTY:${target}COMPILE_OPTIONS>;$<TARGET_PROPERTY:${target}COMPILE_FLAGS>")
  set(conditions "$<BOOL:$<FILTER:${options},INCLUDE,${start}>>")
  if("${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}" MATCHES "${start}")
    set(conditions 1)
  endif()
  foreach(type IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${type}" type)
    if("${CMAKE_C_FLAGS_${type}}" MATCHES "${start}")
      string(APPEND conditions ",$<CONFIG:${type}>")
    endif()
  endforeach()
  set(${result} "$<OR:${conditions}>" PARENT_SCOPE)
endfunction()

list(JOIN perk_fact_takes-r9 "|" r9_flags)
list(JOIN perk_fact_takes-other "|" other_flags)
list(JOIN perk_fact_large-frames "|" frame_flags)
string(REPLACE "*" "[^ ]*" frame_flags "${frame_flags}")
perk_has_flag(large_frames perk, "${frame_flags}")
perk_has_flag(takes_r9 perk, "${r9_flags}")
perk_has_flag(takes_other perk, "${other_flags}")
perk_has_flag(names_core perk, "-m(cpu|arch)=[^ ]+")

# A file and not definitions, because within one property CMake follows each dependency only once.
set(generated "${PROJECT_BINARY_DIR}/private/$<CONFIG>")
file(GENERATE OUTPUT "${generated}/perk_parent_flags.h" CONTENT
"#define PERK_CORE_IS_NAMED ${names_core}
$<${takes_r9}:#undef PERK_RESERVED_R9\n#define PERK_RESERVED_R9 1>
$<${takes_other}:#undef PERK_RESERVED_OTHER\n#define PERK_RESERVED_OTHER 1>
$<${large_frames}:#undef PERK_LARGE_FRAMES\n#define PERK_LARGE_FRAMES 1>
" CONDITION $<COMPILE_LANGUAGE:C>)
target_include_directories(perk PRIVATE cmake "${generated}")
string(PREPEND CMAKE_C_FLAGS "-include perk_prelude.h ")

if(PERK_TARGET_IS_ARM)
  target_sources(perk PRIVATE cmake/check_flags.c)
  set_source_files_properties(cmake/check_flags.c PROPERTIES
    COMPILE_OPTIONS "-frecord-gcc-switches;-fno-lto")
  string(REPLACE "|" "," lists "-DPERK_RESERVED_R9=${r9_flags};-DPERK_RESERVED_OTHER=${other_flags}")
  string(REPLACE "|" "," frames "-DPERK_LARGE_FRAMES=${frame_flags}")
  add_custom_command(TARGET perk POST_BUILD VERBATIM COMMAND "${CMAKE_COMMAND}" ${lists} "${frames}"
    "-DARCHIVE=$<TARGET_FILE:perk>" -P "${PROJECT_SOURCE_DIR}/cmake/check_flags.cmake")
endif()

# A target that reserves a register which the library is free to use gets headers that say so.
# The library comes first, so that a dependency of both counts for it.
perk_has_flag(by_library perk, "${r9_flags}|${other_flags}")
perk_has_flag(by_user "" "${r9_flags}|${other_flags}")
set(missed "$<AND:$<NOT:${by_library}>,${by_user}>")
foreach(header IN LISTS headers)
  get_filename_component(name "${header}" NAME)
  configure_file(cmake/register_not_reserved.h.in "refused/${name}" COPYONLY)
endforeach()
target_include_directories(perk BEFORE
  INTERFACE "$<BUILD_INTERFACE:$<${missed}:${PROJECT_BINARY_DIR}/refused>>")

# The kernels go through the C compiler, as many toolchain files name the core for C alone.
target_sources(perk PRIVATE ${kernels})
set_source_files_properties(${kernels} PROPERTIES
  LANGUAGE C COMPILE_OPTIONS "-x;assembler-with-cpp;-include;perk_prelude.h")
