add_library(cofferdam_headers INTERFACE)
target_include_directories(cofferdam_headers INTERFACE include .)
target_compile_features(cofferdam_headers INTERFACE c_std_11)

cofferdam_add_subdirectories(.)
include(schemes.cmake)
