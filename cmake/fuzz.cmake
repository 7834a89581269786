# AddressSanitizer guards only what comes from the heap.
target_compile_definitions(core PRIVATE DAGFOLD_HEAP_ONLY)
target_compile_options(core PUBLIC -O1 -gline-tables-only
  -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_compile_definitions(core PUBLIC _GLIBCXX_ASSERTIONS)

add_executable(lab-fuzzer tests/fuzz/lab_fuzzer.cpp)
target_link_libraries(lab-fuzzer PRIVATE core)
target_link_options(lab-fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
