#include "tablegen/lab/includes.h"

#include <optional>
#include <utility>

#include "source/limits.h"
#include "tablegen/syntax/lexer.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

std::vector<std::string> listIncludes(std::string text) {
  std::vector<std::string> names;
  const auto readAsEmpty = [&](const std::string &name) {
    names.push_back(name);
    return std::optional<std::string>("");
  };
  World world;
  Lexer lexer(world, {readAsEmpty, {}});
  try {
    lexer.start(world.sources.add("", std::move(text)));
    while (lexer.token().kind != Tok::End && world.reporter.errorCount() <= limits::kErrors)
      lexer.advance();
  } catch (const LimitReached &) {
    // No run would read further either.
    return names;
  }
  return names;
}

} // namespace dagfold::tablegen
