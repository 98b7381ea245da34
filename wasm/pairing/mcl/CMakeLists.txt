# A project that takes in this one has no pairing schemes until it names mcl's folder.
if(NOT COFFERDAM_MCL)
  return()
endif()

# mcl is compiled once for each curve. The field under it is a component, so each program still
# chooses its own back ends and checks.
function(cofferdam_mcl_library name curve source)
  string(TOUPPER "COFFERDAM_${curve}" constant)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE cofferdam_headers)
  if(CMAKE_SYSTEM_NAME STREQUAL Generic)
    # Firmware never exits, and one with its own start-up code has no __dso_handle.
    target_compile_options(${name} PRIVATE -fno-use-cxa-atexit)
  endif()
  target_compile_definitions(${name} PUBLIC COFFERDAM_CURVE=${constant})
  target_include_directories(${name} SYSTEM PRIVATE "${COFFERDAM_MCL}/include" "${COFFERDAM_MCL}/src")
  target_compile_options(${name} PRIVATE -std=c++17 -O2 -fno-strict-aliasing
    -fno-exceptions -fno-rtti -fno-threadsafe-statics $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
endfunction()

foreach(curve bls12_381 bn254n bn766)
  cofferdam_mcl_library(cofferdam_mcl_${curve} ${curve} group.cpp)
  cofferdam_component(cofferdam_group_${curve} DEPENDS cofferdam_field cofferdam_mcl_${curve})
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
  foreach(curve bls12_381 bn254n)
    cofferdam_mcl_library(cofferdam_mcl_sums_${curve} ${curve} leaky_sums.cpp)
    cofferdam_component(cofferdam_group_${curve}_leaky
      DEPENDS cofferdam_field_base cofferdam_mcl_${curve} cofferdam_mcl_sums_${curve})
  endforeach()
endif()
