cofferdam_component(cofferdam_elimac
  SOURCES elimac.c elihash.c BACKENDS terms DEPENDS cofferdam_aes cofferdam_mac cofferdam_seal)
