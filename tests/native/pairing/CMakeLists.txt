# The schemes' source is the same on every curve, and these two differ the most.
foreach(curve bls12_381 bn254n)
  cofferdam_test(test_pairing_schemes_${curve}
    SOURCES test_pairing_schemes.c DEPENDS cofferdam_halves cofferdam_group_${curve})
endforeach()
target_compile_definitions(test_pairing_schemes_bn254n PRIVATE COFFERDAM_PAIRING_SWITCHES)

# Optimised as a release is, and without the sanitizers, which keep variables off the stack.
add_executable(test_pairing_stack test_stack_residue.c)
target_link_libraries(test_pairing_stack PRIVATE cofferdam_halves cofferdam_group_bls12_381)
target_include_directories(test_pairing_stack PRIVATE ..)
target_compile_options(test_pairing_stack PRIVATE -O2)
add_test(NAME test_pairing_stack COMMAND test_pairing_stack)

foreach(curve bls12_381 bn254n)
  set(name test_known_factors_${curve})
  add_executable(${name} test_known_factors.c)
  target_link_libraries(${name} PRIVATE cofferdam_halves cofferdam_group_${curve})
  target_include_directories(${name} PRIVATE ..)
  target_compile_definitions(${name} PRIVATE COFFERDAM_PAIRING_SWITCHES)
  target_compile_options(${name} PRIVATE -O1)
  foreach(routine mul_wide mul sqr invert)
    target_link_options(${name} PRIVATE -Wl,--wrap=cofferdam_fp_${routine})
  endforeach()
  add_test(NAME ${name} COMMAND ${name})
endforeach()
