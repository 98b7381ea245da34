cofferdam_image(any_mac SOURCES any_mac.c DEPENDS cofferdam_macs)
cofferdam_image(any_aes SOURCES any_aes.c DEPENDS cofferdam_aes)
