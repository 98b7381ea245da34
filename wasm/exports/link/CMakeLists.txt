cofferdam_module(link SOURCES link.c DEPENDS cofferdam_link cofferdam_macs STACK 16384 SIMD)
