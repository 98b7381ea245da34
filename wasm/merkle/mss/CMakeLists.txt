cofferdam_component(cofferdam_mss
  SOURCES mjh.c mss.c DEPENDS cofferdam_merkle_layers cofferdam_format cofferdam_aes)
cofferdam_component(cofferdam_mss_signing
  SOURCES signing.c DEPENDS cofferdam_mss cofferdam_merkle_layers_signer)
