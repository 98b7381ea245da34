# One project for every target. The toolchain file picks which: none for this machine's tests,
# Emscripten's for the wasm modules, cmake/cortex-m.cmake for firmware. See scripts/lib/cmake.ts.
cmake_minimum_required(VERSION 3.22)
project(cofferdam C ASM)

set(COFFERDAM_MCL "" CACHE PATH "mcl's source folder")
if(COFFERDAM_MCL)
  enable_language(CXX)
endif()
include(cmake/components.cmake)

# Inside another project, as with FetchContent, it offers the schemes and builds nothing of its own.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm)
  return()
endif()

option(COFFERDAM_SANITIZE "Build the native tests with sanitizers" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Werror "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")

add_subdirectory(wasm)

if(EMSCRIPTEN)
  include(cmake/modules.cmake)
  cofferdam_add_subdirectories(wasm/exports)
  cofferdam_add_subdirectories(tests/modules)
elseif(CMAKE_CROSSCOMPILING)
  include(cmake/firmware.cmake)
  cofferdam_add_subdirectories(renode)
  cofferdam_add_subdirectories(tests/images)
else()
  enable_testing()
  add_subdirectory(tests/native)
  add_subdirectory(tests/fuzz)
  add_subdirectory(tests/constant-time/valgrind)
endif()
