cofferdam_component(cofferdam_lms SOURCES levels.c verify.c DEPENDS cofferdam_common)

foreach(hash sha2 shake256)
  cofferdam_component(cofferdam_lms_${hash}
    SOURCES ${hash}.c DEPENDS cofferdam_lms cofferdam_merkle_${hash})
endforeach()

cofferdam_component(cofferdam_lms_signing
  SOURCES family.c one_time.c layout.c DEPENDS cofferdam_lms cofferdam_merkle_signer)
cofferdam_component(cofferdam_lms_sha2_signing
  SOURCES sha2_signing.c BACKENDS sha2_jobs DEPENDS cofferdam_lms_sha2 cofferdam_lms_signing)
cofferdam_component(cofferdam_lms_shake256_signing
  SOURCES shake256_signing.c DEPENDS cofferdam_lms_shake256 cofferdam_lms_signing)
