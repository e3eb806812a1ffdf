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
list(FILTER core_sources EXCLUDE REGEX "/cpp/(wasm|unpack)/")
# Parsing these takes longer than compiling most files.
set(common_headers <algorithm> <array> <bit> <cmath> <memory> <numbers> <numeric> <optional> <span> <glm/matrix.hpp>)

if(EMSCRIPTEN)
  set(wasm_options -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check)
  set(imports ${CMAKE_SOURCE_DIR}/cpp/bindings/imports.js)
  set(embind_trim ${CMAKE_SOURCE_DIR}/scripts/build/embind-numbers-only.js)
  file(GLOB core_bindings CONFIGURE_DEPENDS cpp/wasm/*.cpp cpp/wasm/2d/*.cpp)
  file(GLOB space_bindings CONFIGURE_DEPENDS cpp/wasm/3d/*.cpp)
  # The 2D module and the 3D one each take from the library only what they use.
  add_library(geometry STATIC ${core_sources})
  add_executable(core ${core_bindings})
  add_executable(space ${space_bindings} cpp/wasm/channel.cpp)
  # Each entry has a size budget, so code is compiled for size unless a benchmark shows that it matters.
  target_compile_options(geometry PUBLIC ${wasm_options} -Oz)
  target_compile_definitions(geometry PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  function(optimize level)
    list(TRANSFORM ARGN REPLACE "(.+)" "cpp/\\1.cpp")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${level}")
  endfunction()
  optimize(-O3 wasm/2d/overlaps 2d/mask/aligned 2d/mask/tiles 2d/mask/transfer)
  optimize("-O3;-fno-unroll-loops" 2d/mask/block_overlap 2d/mask/summary 2d/mask/transformed 2d/narrowphase/quick_sat 2d/narrowphase/sat
    2d/query/search layout/compact_dots broadphase/pair_grid 2d/narrowphase/quantized_hull 2d/world/moves 2d/world/pair_tester)
  optimize(-Os wasm/channel wasm/2d/exchange base/sort_key 2d/geometry/convex math/exact 2d/geometry/placement math/direction 2d/mask/paint 2d/mask/scan
    2d/narrowphase/gjk 2d/narrowphase/swept_sat 2d/narrowphase/separation 2d/query/overlap 2d/query/shape_pair 2d/shape/shape_view
    layout/collide layout/dodge layout/placed_grid layout/frontier layout/neighbourhood layout/slabs
    shared/planar/hull broadphase/live_quadtree broadphase/pairs broadphase/quadtree 2d/world/world)
  optimize("-O3;-fno-unroll-loops;-fno-slp-vectorize" wasm/3d/operands 3d/geometry/farthest 3d/geometry/placement
    3d/geometry/polytope 3d/narrowphase/epa 3d/narrowphase/gjk 3d/narrowphase/quick_gjk 3d/narrowphase/separation 3d/query/overlap
    3d/query/quick_overlap 3d/query/search 3d/shape/shape_view 3d/world/bodies 3d/world/live_tree 3d/world/world)
  optimize(-Os 3d/geometry/convex 3d/geometry/quickhull 3d/narrowphase/cast 3d/narrowphase/containment 3d/narrowphase/sat
    3d/query/contact 3d/query/convex_pair 3d/query/nearest 3d/query/shape_pair 3d/query/slide
    3d/shape/mesh broadphase/box_tree)
  foreach(name core space)
    target_link_libraries(${name} PRIVATE geometry)
    # The minimal runtime has no code that looks for or loads files. scripts/build/embed.mjs wraps it.
    target_link_options(${name} PRIVATE ${wasm_options} -O3 -lembind --emit-tsd=${name}.d.ts
      --js-library=${imports} --js-library=${embind_trim}
      -sMINIMAL_RUNTIME -sENVIRONMENT=web -sEXPORT_KEEPALIVE -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0
      -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=2MB -sMALLOC=emmalloc)
    set_target_properties(${name} PROPERTIES LINK_DEPENDS "${imports};${embind_trim}")
  endforeach()

  # The module that unpacks the embedded one, and its twin that the build packs with. They need no runtime.
  foreach(name decoder recorder)
    add_executable(${name} cpp/unpack/${name}.cpp)
    target_compile_options(${name} PRIVATE ${wasm_options} -O2 -fno-unroll-loops -fno-vectorize)
    target_link_options(${name} PRIVATE ${wasm_options} -O2 --no-entry -sMALLOC=emmalloc -sSTACK_SIZE=4KB -sINITIAL_HEAP=0)
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  endforeach()
else()
  find_package(Catch2 3 REQUIRED)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The counters that guide the fuzzers cost the tests little, and spare compiling the core twice.
  add_library(geometry STATIC ${core_sources} tests/cpp/support/host.cpp)
  target_include_directories(geometry PUBLIC tests/cpp)
  target_compile_options(geometry PUBLIC ${sanitizers} -O1 -gline-tables-only -Werror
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
