#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/lab.h"

namespace dagfold::homework {

/// docs/homework.md lists the kinds.
struct Requirement {
  std::string kind;
  /// A record, a field, or the source of a bare expression. Empty for all results, or, where one
  /// value is wanted, for the last expression.
  std::string of;
  /// The value, count or word that the kind asks about.
  std::string text;
};

/// A program with one gap. Each part is whole lines, without the last line break.
struct Exercise {
  std::string before;
  /// What fills the gap at first.
  std::string start;
  std::string after;
  std::vector<Requirement> requirements;
};

struct Finding {
  /// Why the requirement is not met, with code in backticks. Empty when it is.
  std::string fault;
  /// The value or count that the answer has.
  std::string found;
  /// Whether the gap itself makes the item that the requirement is about.
  bool isFromGap = false;
};

struct Verdict {
  /// The first reason why the answer does not pass. Empty when it does.
  std::string fault;
  /// One for each requirement, or none if the answer could not be run.
  std::vector<Finding> findings;
};

/// Where an exercise's programs run.
struct Bench {
  std::function<std::unique_ptr<inspect::Lab>()> makeLab;
  inspect::Setup setup;
  /// Gives every file but the main one.
  FileReader read;
};

/// `text` is the whole main file, locked lines included.
Verdict check(const Exercise &exercise, std::string_view text, const Bench &bench);

} // namespace dagfold::homework
