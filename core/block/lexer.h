#pragma once

#include <cstdint>
#include <string_view>

#include "block/operators.h"
#include "inspect/run.h"

namespace dagfold::block {

enum class Tok : uint8_t {
  Name,
  Number,
  Operator,
  Assign,
  /// As in `+=`.
  Update,
  LeftParen,
  RightParen,
  LeftSquare,
  RightSquare,
  Comma,
  /// A `;`, the end of a line or the end of the text.
  End
};

struct Token {
  Tok kind = Tok::End;
  Op op = Op::Add;
  Span span;
  int64_t number = 0;
};

class Lexer {
public:
  explicit Lexer(inspect::Run &run)
      : run_(run), text_(run.source), at_(byteOrderMarkLength(text_)) {}

  /// Reports what is no token, and throws `Abandon`.
  Token next();
  /// Goes to the end of the statement.
  void skipStatement();
  [[nodiscard]] bool isAtEnd() const { return at_ == text_.size(); }

private:
  [[nodiscard]] bool startsComment() const;
  [[nodiscard]] uint32_t nameLength(uint32_t at) const;
  [[nodiscard]] Span spanOf(uint32_t begin) const { return {kMainFile, begin, at_}; }
  void skipBlanks();
  Token number();
  Token symbol();
  [[noreturn]] void refuseCharacter();

  inspect::Run &run_;
  std::string_view text_;
  uint32_t at_;
};

} // namespace dagfold::block
