#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "source/span.h"
#include "tablegen/values/kinds.h"

namespace dagfold::tablegen {

enum class Tok : uint8_t {
  End,
  /// Already reported.
  Error,
  Identifier,
  /// `$name`
  DagName,
  Integer,
  /// `0b…`, which has a width.
  Binary,
  String,
  Code,
  /// `!name`
  Operator,

  LeftParen,
  LeftSquare,
  LeftBrace,
  RightParen,
  RightSquare,
  RightBrace,
  Less,
  Greater,
  Colon,
  Semicolon,
  Comma,
  Dot,
  Ellipsis,
  Equal,
  Question,
  Paste,
  Minus,
  Plus,

  // Keywords, in the order of kKeywords. First those that start a statement and cannot stand in a
  // record's body, then those that can do both.
  Class,
  Def,
  Defm,
  Defset,
  Deftype,
  Foreach,
  If,
  Multiclass,
  Assert,
  Defvar,
  Dump,
  Let,

  Bit,
  Bits,
  CodeType,
  Dag,
  Else,
  False,
  Field,
  In,
  Include,
  Int,
  List,
  StringType,
  Then,
  True,
};

constexpr std::array<std::string_view, 26> kKeywords = {
    "class",  "def",  "defm",    "defset", "deftype", "foreach", "if",   "multiclass", "assert",
    "defvar", "dump", "let",     "bit",    "bits",    "code",    "dag",  "else",       "false",
    "field",  "in",   "include", "int",    "list",    "string",  "then", "true"};

constexpr bool isKeyword(Tok kind) { return kind >= Tok::Class; }
constexpr bool startsStatement(Tok kind) { return kind >= Tok::Class && kind <= Tok::Let; }
constexpr bool startsOuterStatement(Tok kind) {
  return kind >= Tok::Class && kind <= Tok::Multiclass;
}
constexpr bool startsValue(Tok kind) {
  return (kind >= Tok::Identifier && kind <= Tok::LeftBrace) || kind == Tok::Question ||
         kind == Tok::True || kind == Tok::False;
}
constexpr bool startsBuiltInType(Tok kind) {
  return (kind >= Tok::Bit && kind <= Tok::Dag) || (kind >= Tok::Int && kind <= Tok::StringType);
}

struct Token {
  Tok kind = Tok::End;
  /// Only space and comments come before it on its line.
  bool startsLine = true;
  Kind operatorKind = Kind::Unset;
  Span span;
  /// The interned text of a name, string or code block.
  ValueId text;
  int64_t number = 0;
};

} // namespace dagfold::tablegen
