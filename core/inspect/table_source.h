#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "intern/interner.h"

namespace dagfold::inspect {

/// A lab's intern table, and what its keys mean. Besides the nodes of the graph, it holds whatever
/// else the lab interns, such as types.
class TableSource {
public:
  virtual ~TableSource() = default;

  [[nodiscard]] virtual const Interner &interner() const = 0;
  /// What keys with this tag are, in a word or two.
  [[nodiscard]] virtual std::string tagName(uint8_t tag) const = 0;
  /// A short text for anything that the interner holds.
  [[nodiscard]] virtual std::string text(uint32_t id) const = 0;
  [[nodiscard]] virtual std::string explainExtra(const Key &key) const = 0;
  [[nodiscard]] virtual std::string explainWord(const Key &key, size_t index) const = 0;
  /// The interner's id for a node of the graph, or 0 if it has none.
  [[nodiscard]] virtual uint32_t entryOf(uint32_t node) const { return node; }
};

} // namespace dagfold::inspect
