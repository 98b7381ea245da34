cofferdam_valgrind_program(nonceless SOURCES nonceless.c
  DEPENDS cofferdam_elimac cofferdam_lightmac cofferdam_chaskey cofferdam_derive_key)
cofferdam_valgrind_program(mac611 SOURCES mac611.c DEPENDS cofferdam_mac611 cofferdam_derive_key)

# The one back end that indexes memory by secrets. Under GCC, reports name only its file.
cofferdam_valgrind_program(mac611_tables SOURCES mac611.c
  DEPENDS cofferdam_mac611 cofferdam_derive_key
  BACKENDS tables_portable DEFINITIONS COFFERDAM_MAC611_TABLES
  LEAKS horner_tables_portable ALLOWED tables.supp LONG)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  cofferdam_valgrind_program(nonceless_aesni SOURCES nonceless.c
    DEPENDS cofferdam_elimac cofferdam_lightmac cofferdam_chaskey cofferdam_derive_key BACKENDS aesni)
endif()
