# Configured by scripts/build.js: natively, with Emscripten, and with Clang for fuzzing.
cmake_minimum_required(VERSION 3.25)
project(dagfold CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Headers take most of the time, so each target is compiled as one unit. File-local names must
# therefore differ between its files.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

include(cmake/libraries.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  core/homework/*.cpp core/inspect/*.cpp core/intern/*.cpp core/source/*.cpp core/tablegen/*.cpp)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS core/cli/*.cpp)
file(GLOB lines_sources CONFIGURE_DEPENDS core/inspect/lines/*.cpp)
list(REMOVE_ITEM core_sources ${lines_sources})
# What only shows and explains a run is apart from the core, which alone has to be fast.
set(lab_sources ${core_sources})
list(FILTER lab_sources INCLUDE REGEX "/core/(homework|inspect|tablegen/(lab|explain))[./]")
list(REMOVE_ITEM core_sources ${lab_sources})

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE core)
target_link_libraries(headers INTERFACE libraries)

add_library(core STATIC ${core_sources})
target_link_libraries(core PUBLIC headers)
add_library(lab OBJECT ${lab_sources})
target_link_libraries(lab PUBLIC headers)

include(cmake/labs.cmake)
if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
elseif(DAGFOLD_FUZZ)
  include(cmake/fuzz.cmake)
else()
  include(cmake/native.cmake)
endif()
