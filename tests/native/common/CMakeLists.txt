cofferdam_test(test_common SOURCES test_common.c DEPENDS cofferdam_format)

foreach(multiplier 0 32)
  cofferdam_test(test_multiply_${multiplier} SOURCES test_multiply.c)
  target_compile_definitions(test_multiply_${multiplier} PRIVATE COFFERDAM_MULTIPLIER=${multiplier})
endforeach()
