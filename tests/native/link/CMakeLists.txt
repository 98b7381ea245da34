cofferdam_test(test_link SOURCES test_link.c DEPENDS cofferdam_link cofferdam_macs)
