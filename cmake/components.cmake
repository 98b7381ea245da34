# A component is a list of sources, compiled anew by each program that links it. So one program can
# have the SIMD back ends and another trace hooks, from the same description.
#
#   cofferdam_component(name SOURCES files... BACKENDS stems... DEPENDS components...)
#
# For each stem in BACKENDS, a program gets stem_<backend>.c or .S if its COFFERDAM_BACKENDS
# property lists <backend>, or stem_<backend> for that stem alone (the longest name wins), and
# stem_portable.c otherwise. A back end in C can bring assembly along, in stem_<backend>.<part>.S.
function(cofferdam_component name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;BACKENDS;DEPENDS")
  add_library(${name} INTERFACE)
  target_sources(${name} INTERFACE ${arg_SOURCES})
  foreach(stem IN LISTS arg_BACKENDS)
    cofferdam_choose_backend(${stem} choice)
    target_sources(${name} INTERFACE "${choice}")
  endforeach()
  target_link_libraries(${name} INTERFACE cofferdam_headers ${arg_DEPENDS})
endfunction()

# A scheme is what users ask for by name. VERIFIER lists the components that only verify, and CURVE
# marks a scheme that also needs one cofferdam_group_<curve>.
#
#   cofferdam_scheme(name [CURVE] COMPONENTS components... [VERIFIER components...])
#
# It makes the targets cofferdam::<name> and cofferdam::<name>-verify. `cofferdam export-c` reads these
# calls and those of cofferdam_component as text, so their arguments must be plain words, or the
# variable of a foreach over plain words.
function(cofferdam_scheme name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CURVE" "" "COMPONENTS;VERIFIER")
  add_library(cofferdam::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(cofferdam::${name} INTERFACE ${arg_COMPONENTS})
  if(arg_VERIFIER)
    cofferdam_scheme(${name}-verify COMPONENTS ${arg_VERIFIER})
  endif()
endfunction()

function(cofferdam_choose_backend stem result)
  set(prefix "${CMAKE_CURRENT_SOURCE_DIR}/${stem}_")
  file(GLOB files CONFIGURE_DEPENDS "${prefix}*.c" "${prefix}*.S")
  set(by_length "")
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WE)
    string(LENGTH "${name}" length)
    list(APPEND by_length "${length}|${file}")
  endforeach()
  list(SORT by_length COMPARE NATURAL)
  list(TRANSFORM by_length REPLACE "^[0-9]+\\|" "")

  set(choice "${prefix}portable.c")
  foreach(file IN LISTS by_length)
    get_filename_component(name "${file}" NAME_WE)
    string(REGEX REPLACE "^${stem}_" "" backend "${name}")
    file(GLOB parts "${prefix}${backend}.*")
    string(REPLACE ";" "$<SEMICOLON>" parts "${parts}")
    set(listed "$<TARGET_PROPERTY:COFFERDAM_BACKENDS>")
    set(chosen "$<OR:$<IN_LIST:${backend},${listed}>,$<IN_LIST:${name},${listed}>>")
    set(choice "$<IF:${chosen},${parts},${choice}>")
  endforeach()
  set(${result} "${choice}" PARENT_SCOPE)
endfunction()

# Adds each subfolder of `folder` that has a CMakeLists.txt.
function(cofferdam_add_subdirectories folder)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(subfolder "${list}" DIRECTORY)
    add_subdirectory("${subfolder}")
  endforeach()
endfunction()
