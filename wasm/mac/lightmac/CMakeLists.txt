cofferdam_component(cofferdam_lightmac
  SOURCES lightmac.c BACKENDS terms DEPENDS cofferdam_aes cofferdam_mac cofferdam_seal)
