# The checking build's assertions, and the sanitizers.
add_library(cofferdam_checked INTERFACE)
target_compile_definitions(cofferdam_checked INTERFACE COFFERDAM_CHECKED)
target_compile_options(cofferdam_checked INTERFACE -g)
if(COFFERDAM_SANITIZE)
  target_compile_options(cofferdam_checked INTERFACE
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(cofferdam_checked INTERFACE -fsanitize=address,undefined)
endif()

# A program with the portable back ends, all of it built with the flags of the library FLAGS, which
# is cofferdam_checked unless it is named.
function(cofferdam_checked_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FLAGS" "SOURCES;DEPENDS")
  if(NOT arg_FLAGS)
    set(arg_FLAGS cofferdam_checked)
  endif()
  # The group's C++ is a library, which would not take the program's flags, so it gets a twin.
  if(arg_DEPENDS MATCHES "cofferdam_group_([a-z0-9_]+)")
    set(twin ${arg_FLAGS}_mcl_${CMAKE_MATCH_1})
    if(NOT TARGET ${twin})
      cofferdam_mcl_library(${twin} ${CMAKE_MATCH_1} "${PROJECT_SOURCE_DIR}/wasm/pairing/mcl/group.cpp")
      target_link_libraries(${twin} PRIVATE ${arg_FLAGS})
      # It builds several times faster so, and the time of a run is in the field's C.
      target_compile_options(${twin} PRIVATE -O0)
    endif()
    list(REMOVE_ITEM arg_DEPENDS ${CMAKE_MATCH_0})
    list(APPEND arg_DEPENDS cofferdam_field ${twin})
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE cofferdam_headers ${arg_FLAGS} ${arg_DEPENDS})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests/native")
  target_compile_options(${name} PRIVATE -O1)
endfunction()

#   cofferdam_test(name SOURCES files... DEPENDS components...)
function(cofferdam_test name)
  cofferdam_checked_program(${ARGV})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# The same test as <name>_aesni, on the AES-NI back ends, where this machine can run them.
function(cofferdam_aesni_test name)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    cofferdam_test(${name}_aesni ${ARGN})
    set_target_properties(${name}_aesni PROPERTIES COFFERDAM_BACKENDS aesni)
    target_compile_options(${name}_aesni PRIVATE -maes -mssse3)
  else()
    message(WARNING "Not run: ${name}_aesni, which needs an x86-64 machine.")
  endif()
endfunction()

cofferdam_add_subdirectories(.)
