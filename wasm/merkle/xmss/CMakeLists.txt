cofferdam_component(cofferdam_xmss SOURCES params.c hash.c wots.c DEPENDS cofferdam_merkle_layers)
cofferdam_component(cofferdam_xmss_sha2
  SOURCES sha2.c BACKENDS sha2_jobs DEPENDS cofferdam_xmss cofferdam_merkle_sha2)
cofferdam_component(cofferdam_xmss_shake256
  SOURCES shake256.c DEPENDS cofferdam_xmss cofferdam_merkle_shake256)

foreach(hash sha2 shake256)
  cofferdam_component(cofferdam_xmss_${hash}_signing SOURCES signing.c ${hash}_signing.c
    DEPENDS cofferdam_xmss_${hash} cofferdam_merkle_layers_signer)
endforeach()
