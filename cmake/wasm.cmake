# The core is compiled twice: for speed under Node, and for size in the page.
add_library(small-core STATIC ${core_sources})
target_link_libraries(small-core PUBLIC headers)
target_compile_options(small-core PUBLIC -Oz)
# {fmt} then brings code only for the types that are formatted. All that is linked together must
# agree on this, so the page has its own copy of the lab too.
set(small_fmt -DFMT_OPTIMIZE_SIZE=2 -DFMT_BUILTIN_TYPES=0)
target_compile_definitions(small-core PUBLIC ${small_fmt})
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

add_labs("" -Os ${wasm_features})
add_labs(small- -Oz ${wasm_features} ${small_fmt})

# The command, for Node. Emscripten writes CommonJS, which the package.json beside it declares.
set(dist ${PROJECT_SOURCE_DIR}/dist)
add_executable(dagfold ${cli_sources})
target_link_libraries(dagfold PRIVATE all-labs core lab)
set_target_properties(dagfold PROPERTIES OUTPUT_NAME cli RUNTIME_OUTPUT_DIRECTORY ${dist})
target_compile_options(dagfold PRIVATE -Oz)
set(command_flags ${PROJECT_SOURCE_DIR}/wasm/command_flags.js)
set_target_properties(dagfold PROPERTIES LINK_DEPENDS ${command_flags})
target_link_options(dagfold PRIVATE --pre-js=${command_flags} -sWASM_ASYNC_COMPILATION=0
  -O2 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sINITIAL_MEMORY=384MB -sMAXIMUM_MEMORY=4GB)
file(CONFIGURE OUTPUT ${dist}/package.json CONTENT "{ \"type\": \"commonjs\" }\n")

# The page has two modules with the same bindings: `engine` for Records, and `labs` for the others.
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_library(bindings OBJECT ${binding_sources})
target_link_libraries(bindings PUBLIC small-core)
foreach(module engine labs)
  add_executable(${module} wasm/modules/${module}.cpp)
  target_link_libraries(${module} PRIVATE bindings small-lab embind)
  target_link_options(${module} PRIVATE -Oz --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sTEXTDECODER=2 -sENVIRONMENT=web,worker -sFILESYSTEM=0)
endforeach()
target_link_libraries(labs PRIVATE small-all-labs small-core)
target_link_options(engine PRIVATE --emit-tsd=engine.d.ts)
file(CONFIGURE OUTPUT labs.d.ts CONTENT "export { default } from \"./engine.js\";\n")
add_custom_target(modules DEPENDS engine labs)

# Records is then cut in two, for which its functions have to stay apart and keep their names.
target_link_options(engine PRIVATE --profiling-funcs
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
set(split ${PROJECT_SOURCE_DIR}/wasm/split.js)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${split})
add_custom_command(TARGET engine POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${split} ${DAGFOLD_ENVIRONMENT}/bin/wasm-split)
