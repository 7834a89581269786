#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "block/lexer.h"

namespace dagfold::block {

/// One thing that a statement does, to a stack of values.
struct Action {
  enum class Kind : uint8_t {
    Number,
    Variable,
    Operate,
    /// Takes an index.
    Load,
    /// Repeats the top of the stack.
    Repeat,
    Assign,
    /// Takes an index and a value.
    Store,
    /// Ends a bare expression.
    Yield,
    /// Starts a list of live names.
    Live,
    KeepLive
  };

  Kind kind = Kind::Number;
  Op op = Op::Add;
  /// With its operands.
  Span span;
  /// The variable or array.
  Span name;
  int64_t number = 0;
};

/// Reads statements into postfix order, without recursion.
class Parser {
public:
  explicit Parser(inspect::Run &run) : run_(run), lexer_(run) {}

  /// The actions of the next statement, of which the last spans it. None for an empty or a broken
  /// one, which is reported.
  const std::vector<Action> &next();
  [[nodiscard]] bool isAtEnd() const { return lexer_.isAtEnd(); }
  /// What the statement under way holds, with room for its arrays to double.
  [[nodiscard]] uint64_t bytes() const { return 128 * uint64_t{actions_.size() + open_.size()}; }

private:
  /// An operator that waits for its operand, or an open bracket.
  struct Open {
    Token token;
    Span name;
  };

  void advance();
  void statement();
  void liveList();
  void assignment();
  void expression();
  void operand();
  void closeBracket();
  /// Ends the waiting operators that bind at least this tightly.
  void reduce(uint8_t precedence);
  void emit(Action action, size_t operandCount);
  [[nodiscard]] std::string_view textOf(Span span) const { return run_.sources.text(span); }
  [[noreturn]] void expected(std::string_view what, std::vector<Note> notes = {});

  inspect::Run &run_;
  Lexer lexer_;
  Token token_;
  /// Whether the lexer has passed the end of the statement.
  bool hasEnded_ = false;
  Span first_;
  std::vector<Action> actions_;
  std::vector<Open> open_;
  /// Of the values on the stack, with their parentheses.
  std::vector<Span> operands_;
};

} // namespace dagfold::block
