#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tablegen/syntax/recent_words.h"
#include "tablegen/syntax/token.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Where included files come from.
struct IncludeSearch {
  FileReader read;
  /// Tried in order, after the name as it is written.
  std::vector<std::string> folders;
};

/// Turns files into tokens, following includes and preprocessor directives.
/// lexer.cpp reads tokens; directives.cpp decides which text is read at all.
class Lexer {
public:
  /// An `#ifdef` or `#ifndef` that has not met its `#endif`.
  struct Condition {
    Span span;
    bool hasElse = false;
  };
  struct Input {
    FileId file;
    uint32_t byteOffset = 0;
    uint32_t firstCondition = 0;
  };
  /// All that is needed to go on from a token.
  struct State {
    /// The main file, then each include that is being read.
    std::vector<Input> inputs;
    std::vector<Condition> conditions;
    Token token;
    Span previousSpan;
    Tok previousKind = Tok::End;
    /// Brackets of any kind that the tokens so far leave open.
    int32_t depth = 0;
    uint32_t finishedCount = 0;
    /// Paths that were tried and held no file.
    uint32_t missedCount = 0;
  };

  Lexer(World &world, IncludeSearch search) : world_(world), search_(std::move(search)) {}

  void start(FileId main);
  [[nodiscard]] const Token &token() const { return state_.token; }
  [[nodiscard]] Span previousSpan() const { return state_.previousSpan; }
  [[nodiscard]] Tok previousKind() const { return state_.previousKind; }
  [[nodiscard]] int32_t depth() const { return state_.depth; }
  [[nodiscard]] uint32_t missedCount() const { return state_.missedCount; }
  void setDepth(int32_t depth) { state_.depth = depth; }
  void advance();

  [[nodiscard]] State save() const;
  void restore(const State &state);
  /// Whether getting as far as `state` depended on the byte at `byteOffset` of a file, or later.
  [[nodiscard]] bool hasRead(const State &state, FileId file, uint32_t byteOffset) const;

private:
  // lexer.cpp
  Tok read();
  bool skipBlank();
  void skipBlockComment();
  Tok readWord();
  Tok readWordAfresh();
  Tok readNumber();
  Tok readString();
  Tok readCode();
  Tok readOperator();
  Tok readPunctuation();
  Tok readStray();
  Tok refuse(std::string_view code, std::string message);
  [[nodiscard]] Span spanOf(const char *begin, const char *end) const;
  [[nodiscard]] const char *lineEnd(const char *from) const;
  static const char *wordEnd(const char *from);

  // directives.cpp
  void enter(FileId file);
  void loadInput();
  bool leaveInput();
  void readInclude();
  FileId findInclude(const std::string &name, Span span);
  [[nodiscard]] std::string_view directiveHere() const;
  void readDirective(std::string_view directive);
  bool applyDirective(std::string_view directive, bool isSkipping);
  ValueId readMacroName(std::string_view directive);
  void finishDirectiveLine(std::string_view directive);
  void skipRegion();

  World &world_;
  IncludeSearch search_;
  State state_;
  /// Files that have been read to their end, in order.
  std::vector<FileId> finished_;
  /// The current file, which ends in a NUL, and the places in it.
  FileId file_;
  const char *begin_ = nullptr;
  const char *end_ = nullptr;
  const char *cursor_ = nullptr;
  const char *tokenStart_ = nullptr;
  bool atLineStart_ = true;
  std::string unescaped_;
  RecentWords recentWords_;
};

} // namespace dagfold::tablegen
