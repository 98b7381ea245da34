# The programs that Valgrind checks natively, as firmware. tests/constant-time/arm.ts runs them.
set(programs "${PROJECT_SOURCE_DIR}/tests/constant-time/valgrind")
include_directories(.)
add_compile_options(-g)

function(secrets_image name source)
  cofferdam_image(secrets_${name} SOURCES ${source} driver.c ${ARGN})
endfunction()

secrets_image(planted ${programs}/planted/planted.c)
mac611_images(secrets_mac611 "${programs}/macs/mac611.c;driver.c" cofferdam_derive_key)
secrets_image(nonceless ${programs}/macs/nonceless.c
  DEPENDS cofferdam_elimac cofferdam_lightmac cofferdam_chaskey cofferdam_derive_key)
secrets_image(merkle merkle.c DEFINITIONS MERKLE_TINY_TREES
  DEPENDS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing cofferdam_mss_signing
    cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing)
foreach(curve bn254n bls12_381)
  secrets_image(${curve} ${programs}/pairing/operations.c DEFINITIONS SECRET_BYTES=32768
    DEPENDS cofferdam_halves cofferdam_group_${curve})
endforeach()
secrets_image(link ${programs}/link/link.c DEFINITIONS DISTINCT_DRAWS
  DEPENDS cofferdam_link cofferdam_macs)
