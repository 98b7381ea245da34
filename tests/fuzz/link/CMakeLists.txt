cofferdam_fuzzer(fuzz_link SEEDS tests/fuzz/link/seeds
  SOURCES link.c DEPENDS cofferdam_link cofferdam_macs)
