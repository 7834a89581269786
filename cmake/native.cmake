include(CheckLinkerFlag)

# Loading the shared C++ runtime takes longer than evaluating a small file.
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" has_static_runtime)
if(has_static_runtime)
  target_link_options(dagfold PRIVATE -static-libstdc++ -static-libgcc)
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.cpp)
add_executable(unit-tests ${unit_sources})
target_compile_options(unit-tests PRIVATE -O0)
# GoogleTest needs the environment's C++ runtime, which lies beside it.
target_link_directories(unit-tests PRIVATE ${DAGFOLD_ENVIRONMENT}/lib)
target_link_libraries(unit-tests PRIVATE core gmock gtest gtest_main)

set_target_properties(core dagfold PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)

find_program(LLVM_CONFIG llvm-config-22)
if(LLVM_CONFIG)
  execute_process(COMMAND ${LLVM_CONFIG} --prefix
    OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  add_executable(intern-bench tests/bench/intern_bench.cpp)
  target_include_directories(intern-bench SYSTEM PRIVATE ${llvm_prefix}/include)
  target_link_directories(intern-bench PRIVATE ${llvm_prefix}/lib)
  target_link_libraries(intern-bench PRIVATE core LLVM-22)
  set_target_properties(intern-bench PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
endif()
