# A program that marks its secrets as undefined memory (secrets.h). Valgrind then reports each
# branch and each address that depends on one. It is built once for each optimisation level.
#
#   cofferdam_valgrind_program(name SOURCES files... DEPENDS components... [BACKENDS names...]
#     [DEFINITIONS macros...] [RUNS arguments...] [LEAKS pattern] [ALLOWED file] [LONG])
#
# RUNS starts it once with each argument. With LEAKS, a run passes only if Valgrind reports a leak
# whose call stack matches the pattern. ALLOWED adds a run that must have no leak but those in a
# file of Valgrind's suppressions. LONG leaves the program out of the quick suite.
set(levels O0 O1 O2 O3 Os)
foreach(group quick ${levels})
  add_custom_target(valgrind_${group})
endforeach()

function(cofferdam_valgrind_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg
    "LONG" "LEAKS;ALLOWED" "SOURCES;DEPENDS;BACKENDS;DEFINITIONS;RUNS")
  foreach(level IN LISTS levels)
    set(program valgrind_${name}_${level})
    add_executable(${program} EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE cofferdam_headers ${arg_DEPENDS})
    target_include_directories(${program} PRIVATE
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" "${PROJECT_SOURCE_DIR}/tests/native")
    target_compile_definitions(${program} PRIVATE COFFERDAM_VALGRIND ${arg_DEFINITIONS})
    # Valgrind 3.19 cannot read Clang's DWARF 5.
    target_compile_options(${program} PRIVATE -${level} -gdwarf-4)
    if(aesni IN_LIST arg_BACKENDS)
      target_compile_options(${program} PRIVATE -maes -mssse3)
    endif()
    set_target_properties(${program} PROPERTIES COFFERDAM_BACKENDS "${arg_BACKENDS}")

    set(groups ${level})
    if(level STREQUAL O2 AND NOT arg_LONG)
      list(APPEND groups quick)
    endif()
    foreach(group IN LISTS groups)
      add_dependencies(valgrind_${group} ${program})
    endforeach()

    set(path $<TARGET_FILE:${program}>)
    foreach(argument IN LISTS arg_RUNS)
      add_valgrind_run(${program}_${argument} "${groups}" "${arg_LEAKS}" ${path} ${argument})
    endforeach()
    if(NOT DEFINED arg_RUNS)
      add_valgrind_run(${program} "${groups}" "${arg_LEAKS}" ${path})
    endif()
    if(arg_ALLOWED)
      add_valgrind_run(${program}_otherwise "${groups}" ""
        "--suppressions=${CMAKE_CURRENT_SOURCE_DIR}/${arg_ALLOWED}" ${path})
    endif()
  endforeach()
endfunction()

function(add_valgrind_run name groups leak)
  add_test(NAME ${name} CONFIGURATIONS valgrind
    COMMAND valgrind --quiet --error-exitcode=99 ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS "${groups}")
  if(leak)
    set_tests_properties(${name} PROPERTIES
      PASS_REGULAR_EXPRESSION "uninitialised value.*(${leak})")
  endif()
endfunction()

cofferdam_add_subdirectories(.)
