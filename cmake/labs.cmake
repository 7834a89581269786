# The labs besides Records: each folder of core/ with a lab.h, apart from tablegen/.
file(GLOB lab_names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core core/*/lab.h)
list(TRANSFORM lab_names REPLACE "/lab.h" "")
list(REMOVE_ITEM lab_names inspect tablegen)

# Adds a library that defines `inspect::languages()` as the labs that are named.
function(add_registry name)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1/lab.h\"\n" OUTPUT_VARIABLE includes)
  list(TRANSFORM ARGN REPLACE "(.+)" "&\\1::language()," OUTPUT_VARIABLE entries)
  list(JOIN includes "" includes)
  list(JOIN entries " " entries)
  list(LENGTH ARGN count)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT [[
#include <array>

#include "inspect/labs.h"
${includes}
std::span<const dagfold::inspect::Language *const> dagfold::inspect::languages() {
  static const std::array<const Language *, ${count}> all = {${entries}};
  return all;
}
]])
  add_library(${name} OBJECT ${CMAKE_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PUBLIC headers)
endfunction()

# Adds PREFIXlines, which is what those labs share, a library for each lab, and PREFIXall-labs, which
# links them all. They are compiled with the options that follow.
function(add_labs prefix)
  add_library(${prefix}lines STATIC ${lines_sources})
  add_registry(${prefix}all-labs ${lab_names})
  foreach(name ${lab_names})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/${name}/*.cpp)
    add_library(${prefix}${name} STATIC ${sources})
    target_link_libraries(${prefix}${name} PUBLIC ${prefix}lines)
    target_link_libraries(${prefix}all-labs PUBLIC ${prefix}${name})
  endforeach()
  target_link_libraries(${prefix}all-labs PUBLIC ${prefix}lines)
  target_link_libraries(${prefix}lines PUBLIC headers)
  foreach(name lines all-labs ${lab_names})
    target_compile_options(${prefix}${name} PRIVATE ${ARGN})
  endforeach()
endfunction()
