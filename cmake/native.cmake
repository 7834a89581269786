include(CheckLinkerFlag)

# The command has a core of its own, optimised far longer than the one that the tests link.
list(TRANSFORM core_sources REPLACE "(.+)" "#include \"\\1\"" OUTPUT_VARIABLE unity_lines)
list(JOIN unity_lines "\n" unity_text)
set(unity ${CMAKE_BINARY_DIR}/unity.cpp)
file(CONFIGURE OUTPUT ${unity} CONTENT "${unity_text}\n")

function(add_unity_core name)
  add_library(${name} OBJECT ${unity})
  target_link_libraries(${name} PUBLIC headers)
  target_compile_options(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

add_library(cli OBJECT ${cli_sources})
target_link_libraries(cli PUBLIC headers)
target_compile_options(cli PRIVATE -Os)

add_labs("" -O2)
target_compile_options(lines PRIVATE -O1)

add_unity_core(fast-core)
add_executable(dagfold)
target_link_libraries(dagfold PRIVATE fast-core cli lab all-labs)
install(TARGETS dagfold)
install(FILES LICENSE DESTINATION share/doc/dagfold)
foreach(name cli11 fmt libboost-headers nlohmann_json unordered_dense)
  install(DIRECTORY .toolchain/licenses/${name} DESTINATION share/doc/dagfold)
endforeach()

# The same command, for work on the other labs: its Records is slower, and quicker to build.
add_executable(dagfold-quick)
target_link_libraries(dagfold-quick PRIVATE cli lab all-labs core)

# Loading shared libraries takes longer than evaluating a small file.
check_linker_flag(CXX -static can_link_statically)
if(can_link_statically)
  target_link_options(dagfold PRIVATE -static)
endif()

# GCC optimises by the profile of a first build, which runs the programs in training/.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Both builds need the same base name: GCC finds the profile, and the functions in it, by that.
  set(profile ${CMAKE_BINARY_DIR}/profile)
  add_unity_core(profiled-core -fprofile-generate -dumpbase ${profile})
  add_executable(profiled-dagfold)
  add_registry(no-labs)
  target_link_libraries(profiled-dagfold PRIVATE profiled-core cli lab lines no-labs -fprofile-generate)

  set(training ${CMAKE_CURRENT_LIST_DIR}/training)
  set(train COMMAND profiled-dagfold -I ${training} -o training.out)
  set(runs ${train} ${training}/main.td ${train} ${training}/main.td --dump-json)
  # A class is defined once in a run, so it takes many runs for classes to weigh as in real files.
  foreach(run RANGE 1 30)
    list(APPEND runs ${train} ${training}/dialect.td)
  endforeach()
  add_custom_command(OUTPUT ${profile}.gcda
    COMMAND ${CMAKE_COMMAND} -E rm -f ${profile}.gcda
    ${runs}
    DEPENDS profiled-dagfold)
  add_custom_target(training DEPENDS ${profile}.gcda)
  add_dependencies(fast-core training)
  target_compile_options(fast-core PRIVATE
    -fprofile-use -fprofile-partial-training -dumpbase ${profile}
    # With a profile, GCC 12 sees overflows in copies of short texts that cannot happen.
    -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds -Wno-restrict)
endif()

target_compile_options(core PRIVATE -O1)
target_compile_options(lab PRIVATE -O1)
file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.cpp)
add_executable(unit-tests ${unit_sources})
target_compile_options(unit-tests PRIVATE -O0)
# GoogleTest needs the environment's C++ runtime, which lies beside it.
target_link_directories(unit-tests PRIVATE ${DAGFOLD_ENVIRONMENT}/lib)
target_link_libraries(unit-tests PRIVATE lab all-labs core gmock gtest gtest_main)

find_program(LLVM_CONFIG llvm-config-22)
if(LLVM_CONFIG)
  execute_process(COMMAND ${LLVM_CONFIG} --prefix
    OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()

# Adds a program that is linked to libLLVM, where that is installed.
function(add_llvm_program name)
  if(LLVM_CONFIG)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} SYSTEM PRIVATE ${llvm_prefix}/include)
    target_link_directories(${name} PRIVATE ${llvm_prefix}/lib)
    target_link_libraries(${name} PRIVATE headers LLVM-22)
  endif()
endfunction()

file(GLOB intern_sources CONFIGURE_DEPENDS core/intern/*.cpp)
add_llvm_program(intern-bench tests/bench/intern_bench.cpp ${intern_sources})

# A lab's tests may have programs of their own.
file(GLOB test_targets CONFIGURE_DEPENDS tests/*/targets.cmake)
foreach(targets ${test_targets})
  include(${targets})
endforeach()
