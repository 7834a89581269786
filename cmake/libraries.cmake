# The header-only libraries of the pinned environment. They are linked into a folder of their own,
# because the environment's include folder also holds host headers that Emscripten must not see.
set(DAGFOLD_ENVIRONMENT ${PROJECT_SOURCE_DIR}/.toolchain/build)
set(library_headers ${CMAKE_BINARY_DIR}/include)

file(MAKE_DIRECTORY ${library_headers})
foreach(name ankerl boost CLI fmt gmock gtest nlohmann)
  file(CREATE_LINK ${DAGFOLD_ENVIRONMENT}/include/${name} ${library_headers}/${name} SYMBOLIC)
endforeach()

add_library(libraries INTERFACE)
target_include_directories(libraries SYSTEM INTERFACE ${library_headers})
target_compile_definitions(libraries INTERFACE FMT_HEADER_ONLY FMT_USE_LOCALE=0)
