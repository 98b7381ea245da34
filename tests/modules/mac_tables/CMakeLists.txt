# The entry points of `mac` with MAC611's table back end. Only the long suite builds it.
cofferdam_module(mac_tables DEPENDS mac_exports STACK 65536 TEST_ONLY)
set_target_properties(mac_tables PROPERTIES COFFERDAM_BACKENDS tables_portable EXCLUDE_FROM_ALL ON)
target_compile_definitions(mac_tables PRIVATE COFFERDAM_MAC611_TABLES)
