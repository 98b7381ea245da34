cofferdam_module(merkle_inspect SOURCES chains.c ../merkle/public_key.c
  DEPENDS cofferdam_xmss_sha2 cofferdam_xmss_shake256 STACK 8192)
