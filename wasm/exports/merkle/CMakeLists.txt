cofferdam_module(merkle SOURCES public_key.c verify.c signer.c
  DEPENDS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing cofferdam_mss_signing
    cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing
  STACK 24576 SIMD)
