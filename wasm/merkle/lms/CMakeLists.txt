cofferdam_component(cofferdam_lms SOURCES levels.c verify.c DEPENDS cofferdam_common)

foreach(hash sha2 shake256)
  cofferdam_component(cofferdam_lms_${hash}
    SOURCES ${hash}.c DEPENDS cofferdam_lms cofferdam_merkle_${hash})
endforeach()
