#pragma once

#include <filesystem>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "../support/held_lab.h"

namespace dagfold::tablegen {

/// Sets a file, and evaluates to the end.
void edit(const HeldLab &lab, const std::string &name, std::string text);
/// A new lab that has evaluated this as "main.td".
HeldLab evaluate(std::string text);
/// The lab's diagnostics, as the command line shows them.
std::string messagesOf(const inspect::Lab &lab);
std::vector<std::string> codesOf(const inspect::Lab &lab);
/// The names of the sound records and classes, and the values of the expressions.
std::vector<std::string> titlesOf(const inspect::Lab &lab);

/// `source` ends in a bare expression, whose value must print as `expected`.
void expectFold(std::string_view source, std::string_view expected,
                std::source_location caller = std::source_location::current());

/// The `.td` files in a folder of the project, in order.
std::vector<std::filesystem::path> tableGenFilesIn(std::string_view folder);
/// Reads no further than just past the limit on a file's size.
std::optional<std::string> readText(const std::string &path);

} // namespace dagfold::tablegen
