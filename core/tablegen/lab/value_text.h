#pragma once

#include <string>
#include <utility>

#include "inspect/value_text.h"
#include "tablegen/lab/datum.h"
#include "tablegen/print/spelling.h"
#include "tablegen/print/text.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// Values as LLVM prints them.
class PrintedValues final : public inspect::ValueText {
public:
  explicit PrintedValues(const World &world) : world_(world) {}

  [[nodiscard]] std::string text(inspect::NodeId node, size_t mostBytes) const override {
    return toText(world_, ValueId(node.raw), mostBytes);
  }

  inspect::NodeId spell(inspect::NodeId node, uint64_t &cursor, std::string &text) const override {
    TextSink sink{.text = std::move(text)};
    Spelling<TextSink> spelling(world_, sink);
    const ValueId value(node.raw);
    const ValueId next = spelling.leaf(value) ? ValueId() : spelling.step(value, cursor);
    text = std::move(sink.text);
    return inspect::NodeId(next.raw);
  }

  [[nodiscard]] std::optional<int64_t> number(inspect::NodeId node) const override {
    return world_.values.number(ValueId(node.raw));
  }

  [[nodiscard]] inspect::Datum datum(inspect::NodeId node) const override {
    return datumOf(world_.values, ValueId(node.raw));
  }

private:
  const World &world_;
};

} // namespace dagfold::tablegen
