# Compiles what no measured image links, for tests/renode/multiplier.test.ts to look through.
cofferdam_image(other_components SOURCES ../../../renode/example/harness.c
  DEPENDS cofferdam_derive_key cofferdam_halves cofferdam_group_bn254n cofferdam_xmss_shake256_signing
    cofferdam_lms_shake256_signing)
