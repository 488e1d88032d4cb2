# Makes sign.cmake the application's signing script. It runs the one whose place it takes.
perk_find_command()
perk_signing_key()
perk_export("${public_key}" signing_key)
file(WRITE "${CMAKE_BINARY_DIR}/perk_signed_by" ${identity})

get_target_property(earlier zephyr_property_target SIGNING_SCRIPT)
if(NOT earlier)
  set(earlier "${ZEPHYR_BASE}/cmake/mcuboot.cmake")
endif()
set_target_properties(zephyr_property_target PROPERTIES
  SIGNING_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/sign.cmake")
foreach(name earlier secret_key public_key openssl PERK_COMMAND)
  set_property(GLOBAL PROPERTY perk_${name} "${${name}}")
endforeach()

# Zephyr takes one script only, and the user's comes before a module's.
function(perk_require_signing)
  get_property(signs GLOBAL PROPERTY perk_signs)
  if(NOT signs)
    message(FATAL_ERROR "CONFIG_PERK_SIGNING_KEY has signed no image. Either imgtool makes none, or "
      "another SIGNING_SCRIPT is set, which must then include the module's zephyr/sign.cmake")
  endif()
endfunction()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL perk_require_signing)
