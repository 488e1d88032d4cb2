# A stand-in for Zephyr's signing script. The test has had imgtool make the images.
file(GLOB names RELATIVE "${APP_DIR}/imgtool" "${APP_DIR}/imgtool/*")
foreach(name IN LISTS names)
  set_property(GLOBAL APPEND PROPERTY extra_post_build_byproducts "${CMAKE_BINARY_DIR}/${name}")
  set_property(GLOBAL APPEND PROPERTY extra_post_build_commands
    COMMAND "${CMAKE_COMMAND}" -E copy "${APP_DIR}/imgtool/${name}" "${CMAKE_BINARY_DIR}")
endforeach()
