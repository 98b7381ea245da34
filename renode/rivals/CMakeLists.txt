# What the MAC611 paper measures beside its own MAC. None of it is part of the library.

# Table 2 takes its rivals from OpenSSL, whose Perl scripts write the ARM assembly.
foreach(script poly1305/asm/poly1305-armv4 modes/asm/ghash-armv4)
  get_filename_component(name ${script} NAME)
  add_custom_command(OUTPUT generated/${name}.S
    COMMAND "${CMAKE_COMMAND}" -E make_directory generated
    COMMAND "${COFFERDAM_PERL}" "${COFFERDAM_OPENSSL}/crypto/${script}.pl" void generated/${name}.S)
endforeach()

# As in the paper, only a build with -O3 has the unrolled Noekeon.
function(rival_image name glue openssl_source level)
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "ASSEMBLY" "DEFINITIONS;CPUS")
  if(NOT level STREQUAL -O3)
    list(APPEND arg_DEFINITIONS COFFERDAM_MAC611_SMALL)
  endif()
  set(theirs "${COFFERDAM_OPENSSL}/crypto/${openssl_source}")
  set_source_files_properties("${theirs}" PROPERTIES COMPILE_OPTIONS "-w;-std=gnu11")
  cofferdam_image(${name} SOURCES tag.c macs/${glue} "${theirs}" ${arg_ASSEMBLY}
    DEPENDS cofferdam_noekeon cofferdam_common RAM 32K CPUS ${arg_CPUS}
    DEFINITIONS ${arg_DEFINITIONS}
    FLAGS ${level} "-I${CMAKE_CURRENT_SOURCE_DIR}" "-I${COFFERDAM_OPENSSL}/include"
          "-I${COFFERDAM_OPENSSL}/crypto")
endfunction()

rival_image(poly1305_openssl poly1305.c poly1305/poly1305.c -O2
  ASSEMBLY generated/poly1305-armv4.S DEFINITIONS POLY1305_ASM CPUS m4)
rival_image(gmac_openssl gmac.c modes/gcm128.c -O2
  ASSEMBLY generated/ghash-armv4.S DEFINITIONS GHASH_ASM CPUS m4)
foreach(level Os O3)
  rival_image(poly1305_openssl_${level} poly1305.c poly1305/poly1305.c -${level} CPUS m0plus)
  rival_image(gmac_openssl_${level} gmac.c modes/gcm128.c -${level} CPUS m0plus)
  rival_image(cbc_mac_openssl_${level} cbc_mac.c modes/ccm128.c -${level})
endforeach()

# Table 1.
foreach(field 64 128)
  foreach(chunk 1 4 8)
    cofferdam_image(gf${field}_${chunk} SOURCES hash.c fields/tables.c fields/hash.S
      DEFINITIONS FIELD_BITS=${field} CHUNK_BITS=${chunk})
  endforeach()
endforeach()
