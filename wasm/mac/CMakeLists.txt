cofferdam_component(cofferdam_mac SOURCES mac.c DEPENDS cofferdam_common)
cofferdam_component(cofferdam_seal BACKENDS seal DEPENDS cofferdam_aes)
cofferdam_add_subdirectories(.)

# For programs that call cofferdam_mac_named.
cofferdam_component(cofferdam_macs
  DEPENDS cofferdam_mac611 cofferdam_elimac cofferdam_lightmac cofferdam_chaskey)
