#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A sink that fills a string, and drops what does not fit in `room`.
struct TextSink {
  size_t room = SIZE_MAX;
  std::string text;

  void put(std::string_view piece) { text += piece.substr(0, room - text.size()); }
};

/// The value as LLVM prints it. Past `mostBytes` it is cut, and ends in "…".
std::string toText(const World &world, ValueId value, size_t mostBytes = SIZE_MAX - 1);
/// The size of the whole text, worked out on the DAG.
uint64_t textSize(const World &world, ValueId value);

/// How much of a value or a name a message shows.
constexpr size_t kQuotedBytes = 80;

/// For messages: the value, cut short and in quotes.
std::string quote(const World &world, ValueId value);
/// For messages: "an int", "a list<Reg>", "a record of class Reg".
std::string describe(const World &world, TypeId type);
/// For messages: the value and its type.
std::string describe(const World &world, ValueId value);

} // namespace dagfold::tablegen
