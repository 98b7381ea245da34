cofferdam_add_subdirectories(.)

set(COFFERDAM_PAIRING_CURVES bls12-381 bn254n bn766 CACHE INTERNAL "The curves that have a module")

function(cofferdam_group_of curve result)
  string(REPLACE "-" "_" group "cofferdam_group_${curve}")
  set(${result} ${group} PARENT_SCOPE)
endfunction()

# These hold for every curve. A program links the schemes that it needs, and one
# cofferdam_group_<curve>.
cofferdam_component(cofferdam_pairing_parameters SOURCES parameters.c DEPENDS cofferdam_format)
cofferdam_component(cofferdam_pairing_draw SOURCES draw.c DEPENDS cofferdam_common)
cofferdam_component(cofferdam_pairing_step SOURCES step.c DEPENDS cofferdam_pairing_draw)
cofferdam_component(cofferdam_pairing_samplers
  SOURCES sampler.c encoding.c DEPENDS cofferdam_pairing_draw)
cofferdam_component(cofferdam_pairing_shares SOURCES shares.c stored_shares.c refresh.c
  DEPENDS cofferdam_pairing_parameters cofferdam_pairing_samplers cofferdam_pairing_step)

cofferdam_component(cofferdam_pairing_mac_verifier
  SOURCES mac/message.c mac/verifier.c DEPENDS cofferdam_pairing_parameters)
cofferdam_component(cofferdam_pairing_mac
  SOURCES mac/tagger.c DEPENDS cofferdam_pairing_mac_verifier cofferdam_pairing_shares)

cofferdam_component(cofferdam_kem_public_key
  SOURCES kem/elements.c kem/public_key.c DEPENDS cofferdam_format cofferdam_pairing_draw)
cofferdam_component(cofferdam_kem
  SOURCES kem/secret_key.c DEPENDS cofferdam_kem_public_key cofferdam_pairing_shares)
# For study alone: cofferdam/inspect, and the paper's Table 3.
cofferdam_component(cofferdam_kem_proven SOURCES kem/proven.c DEPENDS cofferdam_kem)

cofferdam_component(cofferdam_halves
  SOURCES halves/first.c halves/half.c halves/messages.c halves/second.c halves/split.c
  DEPENDS cofferdam_pairing_mac cofferdam_kem)
