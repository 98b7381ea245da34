# The libFuzzer programs, which only c.long.test.ts builds and runs.
add_library(cofferdam_fuzzed INTERFACE)
set(flags -fsanitize=fuzzer -fprofile-instr-generate)
# Valid seeds get past every magic number, so tracing comparisons would only cost time.
target_compile_options(cofferdam_fuzzed INTERFACE ${flags} -fcoverage-mapping
  -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
target_link_options(cofferdam_fuzzed INTERFACE ${flags} "LINKER:--export-dynamic")
target_link_libraries(cofferdam_fuzzed INTERFACE cofferdam_checked)

# Calls to each function that a source declares with STUB go to its stub instead.
function(cofferdam_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  cofferdam_checked_program(${name}
    FLAGS cofferdam_fuzzed SOURCES fuzz.c ${arg_SOURCES} DEPENDS cofferdam_format ${arg_DEPENDS})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fuzz.c ${arg_SOURCES})
  foreach(source fuzz.c ${arg_SOURCES})
    file(STRINGS ${source} stubs REGEX "^STUB")
    list(TRANSFORM stubs REPLACE "^STUB\\([a-z0-9_]+, ([a-z0-9_]+),.*" "LINKER:--wrap=\\1")
    target_link_options(${name} PRIVATE ${stubs})
  endforeach()
endfunction()

cofferdam_fuzzer(fuzz_link SOURCES link.c DEPENDS cofferdam_link cofferdam_macs)
cofferdam_fuzzer(fuzz_merkle SOURCES merkle.c
  DEPENDS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing cofferdam_mss_signing
    cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing)
target_compile_definitions(fuzz_merkle PRIVATE MERKLE_TINY_TREES)
# bn766 parses as bn254n does, only more slowly.
foreach(curve bls12_381 bn254n)
  cofferdam_fuzzer(fuzz_${curve} SOURCES pairing.c DEPENDS cofferdam_halves cofferdam_group_${curve})
endforeach()
