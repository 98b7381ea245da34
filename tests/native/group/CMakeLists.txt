# One program serves two tests, so that the field is compiled once for each curve.
foreach(curve bls12_381 bn254n bn766)
  cofferdam_test(test_group_${curve}
    SOURCES test_group.c ../../field/operations.c DEPENDS cofferdam_group_${curve})
endforeach()

# These pass only if a sanitizer stops a faulty access that our C++ makes.
if(COFFERDAM_SANITIZE)
  foreach(fault "freed;heap-use-after-free" "misaligned;misaligned address")
    list(POP_FRONT fault argument)
    add_test(NAME test_group_${argument} COMMAND test_group_bn254n ${argument})
    set_tests_properties(test_group_${argument} PROPERTIES PASS_REGULAR_EXPRESSION "${fault}")
  endforeach()
endif()
