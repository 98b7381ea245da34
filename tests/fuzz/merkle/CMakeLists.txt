cofferdam_fuzzer(fuzz_merkle_state SEEDS tests/fixtures/merkle SOURCES state.c
  DEPENDS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing cofferdam_mss_signing
    cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing)
cofferdam_fuzzer(fuzz_merkle_verify SEEDS tests/fixtures/merkle SOURCES verify.c
  DEPENDS cofferdam_xmss_sha2 cofferdam_xmss_shake256 cofferdam_mss)
cofferdam_fuzzer(fuzz_lms_verify SEEDS tests/fixtures/merkle SOURCES lms.c
  DEPENDS cofferdam_lms_sha2 cofferdam_lms_shake256)
file(COPY ../../fixtures/merkle/ DESTINATION "${PROJECT_BINARY_DIR}/fuzzers"
  FILES_MATCHING PATTERN "hss-mixed-*" PATTERN "lms-shake256-*")
