# A program links this and the component of its MAC.
cofferdam_component(cofferdam_link SOURCES frames.c state.c DEPENDS cofferdam_mac cofferdam_format)
