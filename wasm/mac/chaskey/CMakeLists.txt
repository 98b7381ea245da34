cofferdam_component(cofferdam_chaskey SOURCES chaskey.c BACKENDS absorb DEPENDS cofferdam_mac)
