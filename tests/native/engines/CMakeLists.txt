# The library as an archive, where a linker takes an object only for a symbol that is still missing.
add_library(engines_library STATIC)
target_link_libraries(engines_library
  PRIVATE cofferdam_checked cofferdam_elimac cofferdam_lightmac cofferdam_derive_key)
cofferdam_test(test_engines SOURCES test_engines.c DEPENDS engines_library)
