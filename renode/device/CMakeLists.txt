cofferdam_image(sensor SOURCES sensor.c uart.c
  DEPENDS cofferdam_link cofferdam_mac611 cofferdam_lms_sha2 RAM 32K)
cofferdam_image(link_cost SOURCES link_cost.c DEPENDS cofferdam_link cofferdam_mac611 RAM 32K)
