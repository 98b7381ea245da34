# The runs are samplers. 2 and 3, random and increment, declassify their tries and nothing else.
cofferdam_valgrind_program(pairing_bls12_381
  SOURCES operations.c DEPENDS cofferdam_halves cofferdam_group_bls12_381 RUNS 1)
cofferdam_valgrind_program(pairing_bn254n
  SOURCES operations.c DEPENDS cofferdam_halves cofferdam_group_bn254n RUNS 1 2 3 4)
cofferdam_valgrind_program(pairing_leaky
  SOURCES operations.c DEPENDS cofferdam_halves cofferdam_group_bn254n_leaky RUNS 4 LEAKS "mcl::")
