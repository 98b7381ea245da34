cofferdam_valgrind_program(link SOURCES link.c DEPENDS cofferdam_link cofferdam_macs)
