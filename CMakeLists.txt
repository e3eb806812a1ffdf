cmake_minimum_required(VERSION 3.25)
project(hitmask LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# GLM's folder is linked in alone: the folder above it holds native headers, which Emscripten must not see.
set(GLM_FOLDER "/usr/include/glm" CACHE PATH "The folder that holds glm.hpp")
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/include)
file(CREATE_LINK ${GLM_FOLDER} ${CMAKE_BINARY_DIR}/include/glm SYMBOLIC)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/include)
include_directories(cpp)

# No fused multiply-add, so that every engine and the native tests round alike.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/wasm/")
# Parsing these takes longer than compiling most files.
set(common_headers <algorithm> <array> <bit> <cmath> <memory> <numbers> <numeric> <optional> <span> <glm/matrix.hpp>)

if(EMSCRIPTEN)
  set(wasm_options -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check)
  add_compile_options(${wasm_options})
  add_link_options(${wasm_options})
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  # Everything is compiled for speed, except the swarms, which charts download alone. A loop is unrolled only where a
  # pragma asks for it.
  add_library(geometry STATIC ${core_sources})
  target_compile_options(geometry PUBLIC -O3 -fno-unroll-loops)
  target_precompile_headers(geometry PUBLIC ${common_headers})
  file(GLOB layouts CONFIGURE_DEPENDS cpp/layout/*.cpp)
  set_source_files_properties(${layouts} PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)

  # The minimal runtime has no code that looks for or loads files. scripts/build/ cuts each module into pieces by what
  # calls what: it reads the bitcode that --save-temps keeps, and needs each function to keep its own name.
  set(js_libraries ${CMAKE_SOURCE_DIR}/cpp/wasm/imports.js ${CMAKE_SOURCE_DIR}/scripts/build/embind-numbers-only.js)
  list(TRANSFORM js_libraries PREPEND --js-library= OUTPUT_VARIABLE js_library_options)
  foreach(dimension 2d 3d)
    file(GLOB bindings CONFIGURE_DEPENDS cpp/wasm/*.cpp cpp/wasm/${dimension}/*.cpp)
    add_executable(core-${dimension} ${bindings})
    target_link_libraries(core-${dimension} PRIVATE geometry)
    target_link_options(core-${dimension} PRIVATE -O3 -lembind --emit-tsd=core-${dimension}.d.ts ${js_library_options}
      -sMINIMAL_RUNTIME -sENVIRONMENT=web -sEXPORT_KEEPALIVE -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
      -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=2MB -sMALLOC=emmalloc
      -Wl,--save-temps,--no-demangle --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--skip-pass=duplicate-function-elimination)
    set_target_properties(core-${dimension} PROPERTIES LINK_DEPENDS "${js_libraries}")
  endforeach()

  add_executable(abi cpp/wasm/abi/main.cpp)
  target_link_options(abi PRIVATE -O1 -sENVIRONMENT=node -sMALLOC=emmalloc)
  set_target_properties(abi PROPERTIES SUFFIX .cjs)
else()
  find_package(Catch2 3 REQUIRED)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The counters that guide the fuzzers cost the tests little, and spare compiling the core twice.
  add_library(geometry STATIC ${core_sources} tests/cpp/support/host.cpp)
  target_include_directories(geometry PUBLIC tests/cpp)
  target_compile_options(geometry PUBLIC ${sanitizers} -O1 -gline-tables-only -Werror -Wno-pass-failed
    PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  target_link_options(geometry PUBLIC ${sanitizers})
  target_precompile_headers(geometry PUBLIC ${common_headers})

  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  list(FILTER test_sources EXCLUDE REGEX "/host.cpp$")
  add_executable(core-tests ${test_sources})
  target_link_libraries(core-tests PRIVATE geometry Catch2::Catch2WithMain)
  target_precompile_headers(core-tests PRIVATE <catch2/catch_test_macros.hpp>)

  file(GLOB fuzz_support CONFIGURE_DEPENDS tests/fuzz/support/*.cpp)
  add_library(fuzzing OBJECT ${fuzz_support})
  target_include_directories(fuzzing PUBLIC tests)
  target_link_libraries(fuzzing PUBLIC geometry)
  file(GLOB fuzz_targets CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source ${fuzz_targets})
    cmake_path(GET source STEM name)
    add_executable(fuzz-${name} ${source})
    target_link_libraries(fuzz-${name} PRIVATE fuzzing)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
