set(wasm_features -flto -msimd128 -fwasm-exceptions)
target_compile_options(core PUBLIC ${wasm_features})
target_link_options(core PUBLIC ${wasm_features}
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0)

# The command, for Node. Emscripten writes CommonJS, which the package.json beside it declares.
set(dist ${PROJECT_SOURCE_DIR}/dist)
set_target_properties(dagfold PROPERTIES OUTPUT_NAME cli RUNTIME_OUTPUT_DIRECTORY ${dist})
target_link_options(dagfold PRIVATE
  -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sMAXIMUM_MEMORY=4GB)
file(CONFIGURE OUTPUT ${dist}/package.json CONTENT "{ \"type\": \"commonjs\" }\n")

# The page's module, optimised for size.
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_executable(engine ${binding_sources})
target_compile_options(engine PRIVATE -Oz)
target_link_libraries(engine PRIVATE core embind)
target_link_options(engine PRIVATE -Os --no-entry --emit-tsd=engine.d.ts
  -sMODULARIZE -sEXPORT_ES6 -sTEXTDECODER=2 -sENVIRONMENT=worker -sFILESYSTEM=0)
