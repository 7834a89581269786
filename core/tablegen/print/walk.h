#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "intern/store.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A sink that only counts. It stops counting far past any limit, so that it cannot wrap.
struct Counter {
  static constexpr uint64_t kMost = 1ULL << 62;
  uint64_t bytes = 0;

  void put(std::string_view text) { bytes += text.size(); }
  void add(uint64_t more) { bytes = std::min(bytes + more, kMost); }
};

/// Writes values of any depth in a format that has `leaf` and `step`, as `Spelling` does.
template <typename Format> class Writer {
public:
  template <typename Sink, typename FormatSink>
  Writer(const World &world, Sink & /*out*/, FormatSink &formatOut) : format_(world, formatOut) {}

  void write(ValueId value) {
    writeWhile(value, [] { return true; });
  }

  template <typename Condition> void writeWhile(ValueId value, Condition hasRoom) {
    if (format_.leaf(value))
      return;
    Visit visit{value, 0};
    while (hasRoom()) {
      if (const ValueId part = format_.step(visit.value, visit.cursor)) {
        if (!format_.leaf(part))
          path_.push(std::exchange(visit, {part, 0}));
      } else if (path_.empty()) {
        break;
      } else {
        visit = path_.pop();
      }
    }
    path_.truncate(0);
  }

private:
  struct Visit {
    ValueId value;
    uint64_t cursor;
  };

  Format format_;
  Store<Visit> path_;
};

/// Adds to a counter what `Writer` would write, visiting each large shared part only once.
template <typename Format> class Measurer {
public:
  template <typename FormatSink>
  Measurer(const World &world, Counter &counter, FormatSink &formatOut)
      : format_(world, formatOut), counter_(counter) {}

  void write(ValueId value) {
    for (enter(value); !path_.empty();) {
      Visit &visit = path_.back();
      if (const ValueId part = format_.step(visit.value, visit.cursor)) {
        enter(part);
        continue;
      }
      if (counter_.bytes > kWorthKeeping)
        sizes_.emplace(visit.value.raw, counter_.bytes);
      counter_.add(path_.pop().before);
    }
  }

private:
  /// Anything smaller is quicker to measure again than to look up.
  static constexpr uint64_t kWorthKeeping = 24;
  struct Visit {
    ValueId value;
    uint64_t cursor;
    uint64_t before;
  };

  void enter(ValueId value) {
    if (format_.leaf(value))
      return;
    if (const auto known = sizes_.find(value.raw); known != sizes_.end())
      counter_.add(known->second);
    else
      path_.push({value, 0, std::exchange(counter_.bytes, 0)});
  }

  Format format_;
  Counter &counter_;
  Store<Visit> path_;
  ankerl::unordered_dense::map<uint32_t, uint64_t> sizes_;
};

/// The walker that suits a sink. `formatOut` is that sink, or a filter in front of it.
template <typename Format, typename Sink>
using WalkerFor =
    std::conditional_t<std::is_same_v<Sink, Counter>, Measurer<Format>, Writer<Format>>;

} // namespace dagfold::tablegen
