# Reads the key files that the configuration names, through the perk command.

# The absolute path of a file that an option names. A change to the file configures the build anew.
function(perk_named_file result option path)
  zephyr_get(APP_DIR SYSBUILD GLOBAL) # the user's application, also while MCUboot is configured
  if(NOT SYSBUILD)
    set(APP_DIR "${APPLICATION_CONFIG_DIR}")
  endif()
  string(REGEX REPLACE "^~/" "$ENV{HOME}/" path "${path}")
  get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${APP_DIR}")
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    message(FATAL_ERROR "${option} must name a file, and '${path}' is none")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

macro(perk_find_command)
  zephyr_get(PERK_COMMAND SYSBUILD GLOBAL)
  find_program(PERK_COMMAND perk HINTS "${perk_root}/build/bin")
  if(NOT PERK_COMMAND)
    message(FATAL_ERROR "Keys need the perk command: run `make cli` in ${perk_root}, or give its "
      "path as -DPERK_COMMAND")
  endif()
endmacro()

# Runs a command, and sets `output`. If that fails, so does the build.
function(perk_run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE cause)
  if(failed)
    message(FATAL_ERROR "${cause}(${ARGV0}: ${failed})")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Sets `header` to a public key as C, `family`, and `identity`, which is the same for any of its files.
function(perk_export path name)
  perk_find_command()
  perk_run("${PERK_COMMAND}" export -p "${path}" )
  string(SHA256 identity "${output}")
  perk_run("${PERK_COMMAND}" export -p "${path}" -n ${name})
  string(REGEX MATCH "_FAMILY \"([^\"]+)" unused "${output}")
  set(family ${CMAKE_MATCH_1} PARENT_SCOPE)
  set(header "${output}" PARENT_SCOPE)
  set(identity ${identity} PARENT_SCOPE)
endfunction()

# Sets `secret_key` and `public_key` to the signing key's files. The command cannot sign with
# SLH-DSA, so OpenSSL takes such a key, and `openssl` is then its path.
function(perk_signing_key)
  perk_find_command()
  perk_named_file(secret_key CONFIG_PERK_SIGNING_KEY "${CONFIG_PERK_SIGNING_KEY}")
  # With an empty file for its passphrase, an encrypted key fails at once and asks nobody.
  set(nothing "${CMAKE_CURRENT_BINARY_DIR}/no_passphrase")
  file(WRITE "${nothing}" "")
  execute_process(COMMAND "${PERK_COMMAND}" public-key -k "${secret_key}" --passphrase-fd 0
    INPUT_FILE "${nothing}" RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE cause)
  set(openssl "" PARENT_SCOPE)
  if(failed AND cause MATCHES "gave no passphrase")
    message(FATAL_ERROR "${secret_key} is encrypted, and a build cannot ask for its passphrase. "
      "Name only the public key, in PERK_MCUBOOT_KEYS, and sign with `perk image` afterwards")
  elseif(failed AND cause MATCHES "secret key for slh-dsa")
    zephyr_get(PERK_OPENSSL SYSBUILD GLOBAL)
    find_program(PERK_OPENSSL openssl)
    execute_process(COMMAND "${PERK_OPENSSL}" version OUTPUT_VARIABLE version)
    string(REGEX MATCH "^OpenSSL ([0-9.]+)" version "${version}")
    if(NOT version OR CMAKE_MATCH_1 VERSION_LESS 3.5)
      set(found "${PERK_OPENSSL}")
      unset(PERK_OPENSSL CACHE) # so that the next build looks again
      message(FATAL_ERROR "Signing with ${secret_key} needs OpenSSL 3.5 or later, and the build has "
        "'${found}' ${version}. Put a newer one on the PATH, or give its path as -DPERK_OPENSSL")
    endif()
    perk_run("${PERK_OPENSSL}" pkey -pubout -in "${secret_key}")
    set(openssl "${PERK_OPENSSL}" PARENT_SCOPE)
  elseif(failed)
    message(FATAL_ERROR "${cause}(${PERK_COMMAND}: ${failed})")
  endif()
  # Another key gives another name, and with that a new signature.
  string(MD5 digest "${output}")
  set(public_key "${CMAKE_CURRENT_BINARY_DIR}/signing.${digest}.pub")
  file(WRITE "${public_key}" "${output}")
  set(public_key "${public_key}" PARENT_SCOPE)
  set(secret_key "${secret_key}" PARENT_SCOPE)
endfunction()
