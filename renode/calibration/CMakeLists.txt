# Other people's code with published board figures. It spills to the FPU's registers if it may.
set(theirs "${COFFERDAM_P256}/p256-cortex-m4.c" "${COFFERDAM_P256}/p256-cortex-m4-asm-gcc.S")
set_source_files_properties(${theirs} PROPERTIES COMPILE_OPTIONS -w)
cofferdam_image(p256_integer SOURCES p256.c ${theirs} FLAGS "-I${COFFERDAM_P256}" CPUS m4)
cofferdam_image(p256_fpu SOURCES p256.c ${theirs}
  FLAGS "-I${COFFERDAM_P256}" -mfloat-abi=softfp -mfpu=fpv4-sp-d16 CPUS m4)
