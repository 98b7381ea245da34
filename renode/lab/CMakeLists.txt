cofferdam_image(lab_victim SOURCES victim.c RAM 32K CPUS m4)
