add_llvm_program(seldag-driver tests/seldag/driver/main.cpp)
if(TARGET seldag-driver)
  # Its time goes to compiling LLVM's headers, not to running.
  target_compile_options(seldag-driver PRIVATE -O0)
endif()

add_llvm_program(seldag-bench tests/bench/seldag_bench.cpp)
if(TARGET seldag-bench)
  target_link_libraries(seldag-bench PRIVATE lab all-labs fast-core)
endif()
