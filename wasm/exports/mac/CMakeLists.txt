cofferdam_component(mac_exports SOURCES mac.c DEPENDS cofferdam_macs cofferdam_derive_key)
cofferdam_module(mac DEPENDS mac_exports STACK 16384 SIMD)
