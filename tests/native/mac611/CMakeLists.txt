cofferdam_test(test_mac611 SOURCES test_mac611.c DEPENDS cofferdam_mac611)

# The same test on the table back end, with its loop in C.
cofferdam_test(test_mac611_tables SOURCES test_mac611.c DEPENDS cofferdam_mac611)
set_target_properties(test_mac611_tables PROPERTIES COFFERDAM_BACKENDS tables_portable)
target_compile_definitions(test_mac611_tables PRIVATE COFFERDAM_MAC611_TABLES)
