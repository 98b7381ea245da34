# The images that `npm run firmware` measures. renode/measure drives them.

# <name>_fast, <name>_small and <name>_tables: one program on each of MAC611's variants. Further
# arguments are more components.
function(mac611_images name sources)
  set(program SOURCES ${sources} DEPENDS cofferdam_mac611 ${ARGN} RAM 32K)
  set(small ${program} DEFINITIONS COFFERDAM_MAC611_SMALL FLAGS -Os)
  cofferdam_image(${name}_fast ${program})
  cofferdam_image(${name}_small ${small} CPUS m4)
  cofferdam_image(${name}_small ${small} BACKENDS armv6m small_armv6m CPUS m0plus)
  cofferdam_image(${name}_tables ${program}
    DEFINITIONS COFFERDAM_MAC611_TABLES BACKENDS armv6m tables_armv6m CPUS m0plus)
endfunction()
mac611_images(mac611 mac611.c)

function(nonceless_mac_image mac variant)
  string(TOUPPER ${mac} choice)
  cofferdam_image(${mac}_${variant}
    SOURCES nonceless_mac.c DEPENDS cofferdam_${mac} DEFINITIONS ${choice} ${ARGN} RAM 32K)
endfunction()
nonceless_mac_image(chaskey default)
nonceless_mac_image(elimac default)
nonceless_mac_image(elimac precomputed PRECOMPUTE)
nonceless_mac_image(lightmac default)
cofferdam_image(aes SOURCES aes.c DEPENDS cofferdam_aes RAM 32K)

foreach(curve bn254n bls12_381)
  foreach(scheme pairing_mac kem)
    cofferdam_image(${scheme}_${curve}
      SOURCES ${scheme}.c DEPENDS cofferdam_${scheme} cofferdam_group_${curve} RAM 32K)
  endforeach()
endforeach()
cofferdam_image(kem_proven_bn254n
  SOURCES kem.c DEPENDS cofferdam_kem_proven cofferdam_group_bn254n DEFINITIONS PROVEN RAM 32K)

# The paper's board has 192 KB, which bn766 needs.
foreach(curve bn254n bn766)
  cofferdam_image(pairing_steps_${curve}
    SOURCES pairing_steps.c DEPENDS cofferdam_halves cofferdam_group_${curve} RAM 192K CPUS m4)
endforeach()

function(merkle_images scheme component)
  string(TOUPPER ${scheme} choice)
  cofferdam_image(${scheme}_verify
    SOURCES merkle_verify.c DEPENDS ${component} DEFINITIONS ${choice} RAM 32K)
  cofferdam_image(${scheme}_sign SOURCES merkle_sign.c
    DEPENDS ${component}_signing DEFINITIONS SIGNING=${component}_signing RAM 32K)
endfunction()
merkle_images(xmss cofferdam_xmss_sha2)
merkle_images(mss cofferdam_mss)

cofferdam_image(lms_verify SOURCES lms_verify.c DEPENDS cofferdam_lms_sha2 RAM 32K)
cofferdam_image(lms_verify_small
  SOURCES lms_verify.c DEPENDS cofferdam_lms_sha2 BACKENDS compress_compact FLAGS -Os RAM 32K)
cofferdam_image(lms_sign SOURCES merkle_sign.c
  DEPENDS cofferdam_lms_sha2_signing DEFINITIONS SIGNING=cofferdam_hss_sha2_signing RAM 32K)
