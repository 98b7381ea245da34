function(cofferdam_pairing_module name curve)
  cofferdam_group_of(${curve} group)
  # The stack holds the lines of one prepared point, beside the arithmetic's own frames.
  set(stack 131072)
  if(curve STREQUAL bn766)
    set(stack 524288)
  endif()
  cofferdam_module(${name}-${curve} DEPENDS cofferdam_halves ${group} STACK ${stack} SIMD ${ARGN})
endfunction()

set(entry_points contexts.c halves.c kem.c mac.c stored.c)

foreach(curve IN LISTS COFFERDAM_PAIRING_CURVES)
  cofferdam_pairing_module(pairing ${curve} SOURCES ${entry_points})
endforeach()

foreach(curve bls12-381 bn254n)
  cofferdam_pairing_module(inspect-pairing ${curve} SOURCES ${entry_points} inspect.c)
  target_link_libraries(inspect-pairing-${curve} PRIVATE cofferdam_kem_proven)
  target_compile_definitions(inspect-pairing-${curve}
    PRIVATE COFFERDAM_TRACE COFFERDAM_PAIRING_SWITCHES)
endforeach()
