#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source/span.h"

namespace dagfold::inspect {

/// Something that can be written at the caret.
struct Offer {
  std::string text;
  /// One word, as in "class" or "operator".
  std::string kind;
  /// Its type or parameters.
  std::string detail;
  std::string help;
  /// From 0 to 3: how well it suits the place, whatever was typed.
  uint32_t fit = 0;
};

struct Completion {
  /// The text just before the caret that an offer replaces.
  std::string typed;
  /// The best first.
  std::vector<Offer> offers;
  /// More matched than are offered.
  bool isCut = false;
  /// Nothing but a known name can stand here.
  bool isClosed = false;
  /// An included file is being named. There are no offers: only the caller can list files.
  bool isPath = false;
};

/// The call around the caret, split at the parameter that is being given.
struct Usage {
  std::string before;
  std::string parameter;
  std::string after;
  std::string help;
};

/// What a name, an operator or an expression is.
struct Description {
  Span span;
  /// As in "field of Register".
  std::string kind;
  /// A declaration, or an expression's type.
  std::string title;
  /// What it folds to: one line, or one for each of the first records where those differ.
  std::vector<std::string> values;
  std::string help;
  /// The main one first.
  std::vector<Span> definitions;
  bool isName = false;
};

struct Uses {
  std::string name;
  /// The first of them: those in the file that was asked about, then in the order of the files.
  std::vector<Span> spans;
  uint32_t count = 0;
};

/// Text that is valid, or nearly, but unlikely to mean what its author thinks.
struct Hint {
  Span span;
  std::string message;
  /// What the fix is called, and the text that it puts in place of the span.
  std::string action;
  std::string replacement;
};

/// Answers an editor's questions. None of them changes the run.
class Assistant {
public:
  virtual ~Assistant() = default;

  // These two take the file's text up to the caret. It need not parse, and the run may be under way
  // or of an older text.
  virtual Completion complete(const std::string &file, std::string before) = 0;
  virtual std::optional<Usage> usage(const std::string &file, std::string before) = 0;

  // These are about the files that a finished run has read. A place is an empty span in or just
  // after a token.
  virtual std::optional<Description> describe(Span place) = 0;
  virtual Uses usesOf(Span place) = 0;
  virtual std::vector<Hint> hintsIn(FileId file) = 0;
};

} // namespace dagfold::inspect
