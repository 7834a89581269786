#pragma once

#include <cstring>
#include <string>

#include "source/output.h"
#include "tablegen/print/walk.h"

namespace dagfold::tablegen {

/// What one field of a layout printed last. From one record to the next most fields keep their
/// value, so their lines are not spelt again.
class LastLine {
public:
  /// Puts the line for `value`; `spell` is called to write it, unless it is the one from before.
  template <typename Spell> void put(Output &out, ValueId value, Spell spell) {
    if (value == value_) {
      if (bytes_ <= brief_.size())
        out.put(brief_, bytes_);
      else
        out.put(text_);
      return;
    }
    const uint64_t before = out.size();
    spell();
    const std::optional<std::string_view> line = out.since(before);
    value_ = line && line->size() <= kMostBytes ? value : ValueId();
    if (!value_)
      return;
    bytes_ = line->size();
    if (bytes_ <= brief_.size())
      std::memcpy(brief_.data(), line->data(), brief_.size());
    else
      text_ = *line;
  }

  template <typename Spell> void put(Counter &out, ValueId value, Spell spell) {
    if (value != value_) {
      const uint64_t before = std::exchange(out.bytes, 0);
      spell();
      value_ = value;
      bytes_ = std::exchange(out.bytes, before);
    }
    out.add(bytes_);
  }

  /// Other sinks take one record only.
  template <typename Sink, typename Spell>
  void put(Sink & /*out*/, ValueId /*value*/, Spell spell) {
    spell();
  }

private:
  static constexpr size_t kMostBytes = 400;

  ValueId value_;
  uint64_t bytes_ = 0;
  Output::Brief brief_{};
  std::string text_;
};

} // namespace dagfold::tablegen
