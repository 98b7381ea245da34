cofferdam_component(cofferdam_merkle_signer SOURCES state.c layer.c keygen.c sign.c
  DEPENDS cofferdam_merkle cofferdam_format cofferdam_traversal)
cofferdam_component(cofferdam_merkle_layers_signer
  SOURCES layers_layout.c DEPENDS cofferdam_merkle_layers cofferdam_merkle_signer)
