#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "inspect/language.h"

namespace dagfold::cli {

enum class Action : uint8_t { Default, Records, Json, Nothing, Stats, Dot, Steps, Explain };

struct Options {
  /// "-" is standard input, or standard output.
  std::string input = "-";
  std::string output = "-";
  std::string dependencyFile;
  std::vector<std::string> includeFolders;
  std::vector<std::string> macros;
  /// Null for Records.
  const inspect::Language *language = nullptr;
  /// As in `inspect::Setup`.
  std::vector<std::string> switches;
  Action action = Action::Default;
  /// What `--explain` or `--steps` asks about.
  std::vector<std::string> subjects;
  bool writesOnlyIfChanged = false;
  bool warnsOfUnusedParameters = true;
  /// False once any option asks for `llvm-tblgen`'s own behaviour.
  bool allowsBareExpressions = true;
};

/// The options, or the status to exit with after help or an error has been printed.
std::variant<Options, int> parseOptions(std::span<char *const> arguments);

} // namespace dagfold::cli
