# A verifier links one of cofferdam_xmss_sha2, cofferdam_xmss_shake256, cofferdam_lms_sha2,
# cofferdam_lms_shake256 and cofferdam_mss, and a signer the same name with _signing.
cofferdam_component(cofferdam_merkle SOURCES public_key.c winternitz.c DEPENDS cofferdam_common)
cofferdam_component(cofferdam_merkle_layers SOURCES layers.c DEPENDS cofferdam_merkle)

cofferdam_add_subdirectories(.)
