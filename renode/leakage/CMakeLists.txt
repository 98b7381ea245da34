set(target SOURCES target.c DEPENDS cofferdam_halves cofferdam_group_bn254n)
cofferdam_image(leakage_shipped ${target})
cofferdam_image(leakage_controls ${target} DEFINITIONS COFFERDAM_PAIRING_SWITCHES CPUS m4)

if(COFFERDAM_CPU STREQUAL "m4")
  target_link_options(leakage_controls PRIVATE -Wl,--wrap=cofferdam_fp_invert_by_power)
  # As an archive, the library leaves AES to a program that has its own.
  add_library(leakage_mss STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(leakage_mss PRIVATE cofferdam_mss_signing)
  target_compile_options(leakage_mss PRIVATE -O2)
endif()
cofferdam_image(leakage_engine SOURCES engine.c DEPENDS leakage_mss CPUS m4)
