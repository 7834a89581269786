#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercise.h"

namespace dagfold::cli {

/// An exercise, with all that its programs run with.
struct Handout {
  homework::Exercise exercise;
  inspect::Setup setup;
  /// Those besides the main one.
  std::map<std::string, std::string> files;
};

/// What `check` needs of a link. docs/homework.md has the format.
struct Link {
  /// The main file.
  std::string text;
  std::optional<Handout> handout;
  std::string student;
};

/// The fragments of the links in a text, such as a list, a mail or a spreadsheet.
std::vector<std::string_view> fragmentsIn(std::string_view text);

/// Throws `std::runtime_error`, saying what is wrong with the link.
Link readLink(std::string_view fragment);

} // namespace dagfold::cli
