#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inspect/assistant.h"
#include "tablegen/fold/evaluator.h"
#include "tablegen/lab/assist/survey.h"

/// The answers of `inspect::Assistant`, for a world that will be rolled back.
namespace dagfold::tablegen::assist {

// completion.cpp
inspect::Completion complete(Symbols &symbols, FileId file, std::string before);
std::optional<inspect::Usage> usageAt(Symbols &symbols, FileId file, std::string before);

// description.cpp
std::optional<inspect::Description> describeAt(Symbols &symbols, Evaluator &evaluator, Span place);

// uses.cpp
struct Pointed {
  Piece piece;
  Slot slot = Slot::Other;
  Symbol symbol;
  bool declares = false;
  Made enclosingClass;
};
/// The token at a place. Between two that touch, a word wins, and else the later one.
Pointed pointedAt(Symbols &symbols, Span place);
/// As `Symbols::definitionsOf`, but searches the files where the run does not know.
std::vector<Span> searchDefinitions(Symbols &symbols, const Symbol &symbol);
inspect::Uses usesAt(Symbols &symbols, Span place);

// hints.cpp
std::vector<inspect::Hint> hintsIn(Symbols &symbols, FileId file);

} // namespace dagfold::tablegen::assist
