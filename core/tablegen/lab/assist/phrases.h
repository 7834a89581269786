#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "inspect/assistant.h"
#include "tablegen/fold/operators.h"
#include "tablegen/lab/assist/symbols.h"
#include "tablegen/syntax/token.h"

namespace dagfold::tablegen::assist {

/// One word, as in "class".
std::string_view kindOf(Sort sort);
std::string_view helpFor(Tok keyword);
/// The `//` comment after a declaration on its line, or else the one just above it.
std::string commentOn(const Sources &sources, Sort sort, Span declared);

/// A class's or multiclass's name and parameters. With `argument` past them, all is `before`.
inspect::Usage usageOf(const Symbols &symbols, const Template &target, size_t argument);
inspect::Usage usageOf(const Operator &row, size_t argument);

/// A symbol as it might be declared: "class Reg<int size> : Base", "bits<4> Opcode".
std::string declarationOf(const Symbols &symbols, const Symbol &symbol);
/// What stands beside a symbol's name in a list: its parameters, its classes or its type.
std::string detailOf(const Symbols &symbols, const Symbol &symbol);

} // namespace dagfold::tablegen::assist
