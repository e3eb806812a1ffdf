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
list(FILTER core_sources EXCLUDE REGEX "/cpp/(bindings|unpack)/")

if(EMSCRIPTEN)
  set(wasm_options -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check)
  set(imports ${CMAKE_SOURCE_DIR}/cpp/bindings/imports.js)
  set(embind_trim ${CMAKE_SOURCE_DIR}/scripts/build/embind-numbers-only.js)
  file(GLOB core_bindings CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  file(GLOB space_bindings CONFIGURE_DEPENDS cpp/bindings/space/*.cpp)
  # The 2D module and the 3D one each take from the library only what they use.
  add_library(geometry STATIC ${core_sources})
  add_executable(core ${core_bindings})
  add_executable(space ${space_bindings} cpp/bindings/channel.cpp)
  # Each entry has a size budget, so code is compiled for size unless a benchmark shows that it matters.
  target_compile_options(geometry PUBLIC ${wasm_options} -Oz)
  target_compile_definitions(geometry PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  function(optimize level)
    list(TRANSFORM ARGN REPLACE "(.+)" "cpp/\\1.cpp")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${level}")
  endfunction()
  optimize(-O3 bindings/overlaps mask/aligned mask/tiles mask/transfer)
  optimize("-O3;-fno-unroll-loops" mask/block_overlap mask/summary mask/transformed narrow/quick_sat narrow/sat
    query/search layout/compact_dots spatial/pair_grid narrow/silhouette world/moves world/pair_tester)
  optimize(-Os bindings/channel bindings/exchange core/keyed geometry/convex geometry/exact geometry/placement mask/paint mask/scan
    narrow/gjk narrow/passage narrow/separation query/overlap query/pairing shape/figure
    layout/collide layout/dodge layout/field layout/frontier layout/neighbourhood layout/slabs
    fit/hull spatial/live_quadtree spatial/pairs spatial/quadtree world/world)
  optimize("-O3;-fno-unroll-loops;-fno-slp-vectorize" bindings/space/operands space/geometry/farthest space/geometry/placement
    space/geometry/polytope space/narrow/epa space/narrow/gjk space/narrow/quick_gjk space/narrow/separation space/query/overlap
    space/query/quick_overlap space/query/search space/shape/figure space/world/bodies space/world/live_tree space/world/world)
  optimize(-Os space/geometry/convex space/geometry/wrap space/narrow/cast space/narrow/containment space/narrow/sat
    space/query/contact space/query/convex_pair space/query/nearest space/query/pairing space/query/slide
    space/shape/mesh spatial/box_tree)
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

  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  list(FILTER test_sources EXCLUDE REGEX "/host.cpp$")
  add_executable(core-tests ${test_sources})
  target_link_libraries(core-tests PRIVATE geometry Catch2::Catch2WithMain)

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
