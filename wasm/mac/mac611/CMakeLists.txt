cofferdam_component(cofferdam_mac611
  SOURCES mac611.c descriptor.c BACKENDS horner DEPENDS cofferdam_noekeon cofferdam_mac)
