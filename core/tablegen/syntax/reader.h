#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "tablegen/syntax/lexer.h"

namespace dagfold::tablegen {

/// A name as it was read.
struct Name {
  ValueId text;
  Span span;
};

/// The token stream as the parsers use it. What is not as expected abandons the statement.
class Reader : public Lexer {
public:
  /// Counts one level of nesting for as long as it lives.
  class Level {
  public:
    explicit Level(Reader &reader) : nesting_(reader.nesting_) {
      if (nesting_ == limits::kNesting) [[unlikely]]
        reader.refuseNesting();
      ++nesting_;
    }
    Level(const Level &) = delete;
    Level &operator=(const Level &) = delete;
    ~Level() { --nesting_; }

  private:
    uint32_t &nesting_;
  };

  Reader(World &world, IncludeSearch search) : Lexer(world, std::move(search)), world_(world) {}

  [[nodiscard]] Tok kind() const { return token().kind; }
  [[nodiscard]] bool at(Tok wanted) const { return kind() == wanted; }
  [[nodiscard]] Span span() const { return token().span; }
  /// From the start of `first` to the end of the last token taken.
  [[nodiscard]] Span since(Span first) const { return first.through(previousSpan()); }
  [[nodiscard]] uint32_t nesting() const { return nesting_; }
  /// The width of the space that starts the line of `place`. Only recovery heeds it.
  [[nodiscard]] uint32_t indentAt(Span place) const;

  bool accept(Tok wanted) {
    if (!at(wanted))
      return false;
    advance();
    return true;
  }
  /// `what` names the token for a message: "'=' after the name".
  void expect(Tok wanted, std::string_view what) {
    if (!accept(wanted))
      refuse(what);
  }
  /// As `expect`, for the bracket that closes `opening`.
  void expectClosing(Tok wanted, std::string_view what, Span opening) {
    if (!accept(wanted))
      refuseUnclosed(what, opening);
  }
  Name expectName(std::string_view what);

  /// Takes a '{' that is part of a value, and gives its place.
  Span openBrace() {
    ++openBraces_;
    advance();
    return previousSpan();
  }
  void closeBrace(std::string_view what, Span opening) {
    expectClosing(Tok::RightBrace, what, opening);
    --openBraces_;
  }
  /// How many of those an abandoned statement left open. They count as closed from now on.
  uint32_t takeOpenBraces() { return std::exchange(openBraces_, 0); }

  /// Reports "expected WHAT, but found …".
  void complain(std::string_view what, Note note = {});
  [[noreturn]] void refuse(std::string_view what, Note note = {});

private:
  [[noreturn]] void refuseUnclosed(std::string_view what, Span opening);
  [[noreturn]] void refuseNesting() const;

  World &world_;
  uint32_t nesting_ = 0;
  uint32_t openBraces_ = 0;
};

} // namespace dagfold::tablegen
