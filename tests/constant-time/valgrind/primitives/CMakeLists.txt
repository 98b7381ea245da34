cofferdam_valgrind_program(primitives SOURCES primitives.c
  DEPENDS cofferdam_aes cofferdam_noekeon cofferdam_hkdf cofferdam_shake256)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  cofferdam_valgrind_program(primitives_aesni SOURCES primitives.c
    DEPENDS cofferdam_aes cofferdam_noekeon cofferdam_hkdf cofferdam_shake256 BACKENDS aesni LONG)
endif()
