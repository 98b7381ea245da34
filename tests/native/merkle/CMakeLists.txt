cofferdam_test(test_merkle_signer SOURCES test_signer.c
  DEPENDS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing cofferdam_mss_signing
    cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing)
target_compile_definitions(test_merkle_signer PRIVATE MERKLE_TINY_TREES)

# That these link shows that the verifiers need none of the signer.
cofferdam_test(test_merkle_verifier SOURCES test_verifier.c DEPENDS cofferdam_xmss_sha2 cofferdam_mss)
cofferdam_test(test_lms_verifier SOURCES test_lms_verifier.c
  DEPENDS cofferdam_lms_sha2 cofferdam_lms_shake256)

set_tests_properties(test_merkle_signer test_merkle_verifier test_lms_verifier PROPERTIES
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/fixtures/merkle")
