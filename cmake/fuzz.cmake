add_labs("")
foreach(library core lab lines)
  # AddressSanitizer guards only what comes from the heap.
  target_compile_definitions(${library} PUBLIC DAGFOLD_HEAP_ONLY _GLIBCXX_ASSERTIONS)
  target_compile_options(${library} PUBLIC -O1 -gline-tables-only
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
endforeach()

add_executable(lab-fuzzer tests/fuzz/lab_fuzzer.cpp)
target_link_libraries(lab-fuzzer PRIVATE lab all-labs core)
target_link_options(lab-fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
