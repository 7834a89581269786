#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tablegen/print/spelling.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {

/// Spells values as people write them, where LLVM's printing is harder to read: variables without
/// their owners, arguments without their positions, and bits by whole runs.
/// After `step` has given a part, `cursor` is that part's position plus one.
class PlainSpelling {
public:
  PlainSpelling(const World &world, TextSink &out)
      : world_(world), values_(world.values), out_(out), printed_(world, out) {}

  bool leaf(ValueId value);
  ValueId step(ValueId value, uint64_t &cursor);

private:
  ValueId stepBits(ValueId bits, uint64_t &cursor);
  ValueId stepInstance(ValueId instance, uint64_t &cursor);
  void putConstant(Run run, bool hasPrefix);
  [[nodiscard]] bool isAllOfSource(Run run) const;

  const World &world_;
  const Values &values_;
  TextSink &out_;
  Spelling<TextSink> printed_;
};

/// How many positions a value's parts take: its children, or its runs from the highest down.
uint32_t partCount(const Values &values, ValueId value);
/// None for a run of known bits.
ValueId partAt(const Values &values, ValueId value, uint32_t position);

/// The value on one line, cut short with "…" past `mostBytes`.
std::string plainText(const World &world, ValueId value, size_t mostBytes = 200);
/// Source text on one line, without its comments, and cut likewise.
std::string plainSource(std::string_view text, size_t mostBytes = 200);

/// A clause or an argument, as short as a line of an explanation wants it.
inline std::string sourceAt(const World &world, Span span) {
  return plainSource(world.sources.text(span), 120);
}

} // namespace dagfold::tablegen
