#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source/output.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Writes what `llvm-tblgen --print-records` does. Past the limit on printed size, it writes
/// nothing and gives the error.
std::optional<Diagnostic> printRecords(const World &world, Output &out);
/// Writes the value of each bare expression on a line, under the same limit.
std::optional<Diagnostic> printExpressions(const World &world, Output &out);

/// One record, as `!repr` gives it.
std::string recordText(const World &world, const Record &record);
uint64_t recordTextSize(const World &world, const Record &record);

/// A class's parameters in angle brackets, or nothing; default values are cut at `mostBytes`.
std::string parametersText(const World &world, const Class &shown, size_t mostBytes);
/// A field's type as it is printed: a string field that holds code counts as `code`.
std::string fieldTypeText(const World &world, TypeId type, ValueId value);

} // namespace dagfold::tablegen
