# Builds the port and the trusted keys into MCUboot, and adds the keys' families to PERK_SCHEMES.
separate_arguments(paths UNIX_COMMAND "${CONFIG_PERK_MCUBOOT_KEYS}")
if(NOT paths AND NOT CONFIG_PERK_MCUBOOT_TRUST)
  if(NOT CONFIG_PERK_SIGNING_KEY)
    message(FATAL_ERROR "The bootloader trusts no key: CONFIG_PERK_MCUBOOT_KEYS or _TRUST must name "
      "a file, or else SB_CONFIG_PERK_SIGNING_KEY")
  endif()
  perk_signing_key()
  set(paths "${public_key}")
endif()

set(folder "${CMAKE_CURRENT_BINARY_DIR}/keys")
foreach(list names trusted includes rows sizes)
  set(${list} "")
endforeach()
foreach(path IN LISTS paths)
  perk_named_file(path CONFIG_PERK_MCUBOOT_KEYS "${path}")
  get_filename_component(name "${path}" NAME_WE)
  string(MAKE_C_IDENTIFIER "${name}_key" name)
  string(TOLOWER ${name} name)
  while(name IN_LIST names)
    string(APPEND name _2)
  endwhile()
  string(TOUPPER ${name} macro)
  perk_export("${path}" ${name})
  file(CONFIGURE OUTPUT "${folder}/${name}.h" CONTENT "@header@" @ONLY)
  list(APPEND names ${name})
  list(APPEND trusted ${identity})
  string(APPEND PERK_SCHEMES " ${family}")
  string(APPEND includes "#include \"${name}.h\"\n")
  string(APPEND rows "    {${macro}_SIG, ${name}, sizeof ${name}, 0},\n")
  string(APPEND sizes "    uint8_t for_${name}[${macro}_WORKSPACE_MIN];\n")
endforeach()
file(WRITE "${CMAKE_BINARY_DIR}/perk_trusted" "${trusted}")

# The header of a key that is no longer named must not stay for a trust file to find.
file(GLOB stale RELATIVE "${folder}" "${folder}/*.h")
foreach(file IN LISTS stale)
  get_filename_component(name ${file} NAME_WE)
  if(NOT name IN_LIST names)
    file(REMOVE "${folder}/${file}")
  endif()
endforeach()

if(CONFIG_PERK_MCUBOOT_TRUST)
  perk_named_file(trust CONFIG_PERK_MCUBOOT_TRUST "${CONFIG_PERK_MCUBOOT_TRUST}")
else()
  set(trust "${folder}/trust.c")
  configure_file(trust.c.in "${trust}" @ONLY)
endif()
perk_glob(port ports/mcuboot/*.c)
list(TRANSFORM port PREPEND "${perk_root}/")

# The application is MCUboot's boot/zephyr. The port also needs a private header of bootutil's.
zephyr_library_named(perk_mcuboot)
zephyr_library_sources(${port} "${trust}")
zephyr_library_include_directories("${perk_root}/ports/mcuboot" "${folder}"
  "${APPLICATION_SOURCE_DIR}/include" "${APPLICATION_SOURCE_DIR}/../bootutil/src")
zephyr_library_link_libraries(MCUBOOT_BOOTUTIL)
zephyr_library_compile_definitions(PERK_MCUBOOT_ALONE=$<BOOL:${CONFIG_PERK_MCUBOOT_ALONE}>
  PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT=$<BOOL:${CONFIG_PERK_MCUBOOT_ALLOW_UNSIGNED_BOOT}>)

# A module cannot turn off another's option in Kconfig, so this does it for every file.
zephyr_compile_options("-imacros${CMAKE_CURRENT_LIST_DIR}/no_allow_list.h")
