#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "inspect/run.h"
#include "metadata/lexer.h"

namespace dagfold::metadata {

/// A place among the tokens of a run's text. What fails reports an error and throws `Abandon`.
class Cursor {
public:
  explicit Cursor(inspect::Run &owner);

  /// Moves on, and gives the token that was current.
  Token take();
  template <typename Mark> bool accept(Mark mark) {
    if (!token.is(mark))
      return false;
    take();
    return true;
  }
  void expect(char mark);
  [[nodiscard]] Token peek() const { return Lexer(lexer_).next(); }
  /// From the start of `first` to the end of the last token that was taken.
  [[nodiscard]] Span since(Span first) const { return first.through(previous_); }
  /// Whether a definition, declaration or the like starts here.
  [[nodiscard]] bool isAtEntity() const;
  /// As `isAtEntity`, for what could not be an instruction and starts its line.
  [[nodiscard]] bool isAtFreshEntity() const {
    return token.kind == TokenKind::End ||
           (token.startsLine && token.kind != TokenKind::Local && isAtEntity());
  }

  /// Passes over one token, or a bracket with all that is in it. Neither may hold metadata.
  void skip();
  [[noreturn]] void failExpecting(std::string_view what, std::string hint = {}) const;
  [[noreturn]] void failUnclosed(const Token &bracket) const;
  [[noreturn]] void fail(std::string_view code, Span span, std::string message,
                         std::string hint = {}) const;

  inspect::Run &run;
  Token token;

private:
  Lexer lexer_;
  Span previous_;
};

/// Text of the user's between quotes, cut short if it is long.
std::string quote(std::string_view text);

} // namespace dagfold::metadata
