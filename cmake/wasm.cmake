# The core is compiled twice: for speed under Node, and for size in the page.
add_library(small-core STATIC ${core_sources})
target_link_libraries(small-core PUBLIC headers)
target_compile_options(small-core PUBLIC -Oz)
# {fmt} then brings code only for the types that are formatted. All that is linked together must
# agree on this, so the page has its own copy of the lab too.
target_compile_definitions(small-core PUBLIC FMT_OPTIMIZE_SIZE=2 FMT_BUILTIN_TYPES=0)
add_library(small-lab OBJECT ${lab_sources})
target_link_libraries(small-lab PUBLIC small-core)
target_compile_options(lab PRIVATE -Os)

# V8 compiles the module in every run, and takes long over large functions. So loops are not
# unrolled, and the linker's optimiser does not merge a function into its only caller.
target_compile_options(core PRIVATE -O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
target_link_options(core PUBLIC -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

# V8 leaves WebAssembly for each `memory.copy`, and most copies here are a few words.
set(wasm_features -msimd128 -fwasm-exceptions -mno-bulk-memory-opt)
foreach(library core lab small-core small-lab)
  target_compile_options(${library} PUBLIC ${wasm_features})
  target_link_options(${library} PUBLIC ${wasm_features}
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0)
endforeach()

# The command, for Node. Emscripten writes CommonJS, which the package.json beside it declares.
set(dist ${PROJECT_SOURCE_DIR}/dist)
add_executable(dagfold ${cli_sources})
target_link_libraries(dagfold PRIVATE core lab)
set_target_properties(dagfold PROPERTIES OUTPUT_NAME cli RUNTIME_OUTPUT_DIRECTORY ${dist})
target_compile_options(dagfold PRIVATE -Oz)
target_link_options(dagfold PRIVATE
  -O2 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sINITIAL_MEMORY=256MB -sMAXIMUM_MEMORY=4GB)
file(CONFIGURE OUTPUT ${dist}/package.json CONTENT "{ \"type\": \"commonjs\" }\n")

# The page's module.
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_executable(engine ${binding_sources})
target_link_libraries(engine PRIVATE small-lab embind)
target_link_options(engine PRIVATE -Oz --no-entry --emit-tsd=engine.d.ts
  -sMODULARIZE -sEXPORT_ES6 -sTEXTDECODER=2 -sENVIRONMENT=web,worker -sFILESYSTEM=0)
# It is then cut in two, for which its functions have to stay apart and keep their names.
target_link_options(engine PRIVATE --profiling-funcs
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
set(split ${PROJECT_SOURCE_DIR}/wasm/split.js)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${split})
add_custom_command(TARGET engine POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${split} ${DAGFOLD_ENVIRONMENT}/bin/wasm-split)
