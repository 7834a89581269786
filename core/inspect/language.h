#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "inspect/assistant.h"

namespace dagfold::inspect {

class Run;
struct RunInput;

/// A choice of how a lab works: a toggle in the page, and `--NAME` or `--no-NAME` for the command.
struct Switch {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  bool isOnByDefault = true;
};

/// A word of the language, which the editor offers and explains.
struct Word {
  std::string_view text;
  /// One word, as in "keyword" or "operator".
  std::string_view kind;
  /// How it is written, as in "replace A with B".
  std::string_view form;
  std::string_view help;
};

/// What the keys with one tag are.
struct KeyKind {
  std::string_view name;
  /// The pool that counts them. A lab has `Interner::kMaxPools` at most.
  std::string_view pool;
};

/// A lab whose input is one file and whose result is lines. Each is a constant that
/// `dagfold::NAME::language()` gives, declared in `core/NAME/lab.h`.
struct Language {
  /// As `--lab` takes it, which is also the name of its folder.
  std::string_view name;
  /// With its dot.
  std::string_view extension;
  std::span<const Switch> switches;
  std::span<const Word> words;
  /// By tag.
  std::span<const KeyKind> keyKinds;
  /// What starts a comment that runs to the end of its line.
  std::span<const std::string_view> commentStarts;
  /// What a name or word may hold besides letters, digits and '_'.
  std::string_view nameBytes;
  /// Must not read the text yet: `Run::advance` does that.
  std::unique_ptr<Run> (*start)(const RunInput &input) = nullptr;

  // Each of these may be null, or give nothing, for the usual answer. They take the text up to the
  // caret.
  /// `typed` and the offers that suit the place. The lab filters and cuts them.
  std::optional<Completion> (*complete)(std::string_view before) = nullptr;
  std::optional<Usage> (*usage)(std::string_view before) = nullptr;
};

} // namespace dagfold::inspect
