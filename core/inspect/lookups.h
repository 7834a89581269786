#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/table_source.h"

namespace dagfold::inspect {

struct KeyWord {
  uint32_t value = 0;
  std::string meaning;
};

/// One slot that a lookup read.
struct Probe {
  uint32_t slot = 0;
  /// Of the node in the slot. An empty slot has no kind.
  uint32_t hash = 0;
  std::string kind;
  std::string text;
};

/// One request that reached the table, with the table as the request found it.
struct Lookup {
  /// From 0. A count of the run's steps, so it is exact as a double.
  double number = 0;
  std::string kind;
  /// "hit"; "insert"; or "miss", where the lab then made no node.
  std::string outcome;
  /// The node that it found or inserted.
  uint32_t id = 0;
  std::string text;
  /// The first few of `wordCount`, which counts the two that every key has.
  std::vector<KeyWord> words;
  uint32_t wordCount = 0;
  uint32_t hash = 0;
  /// The first few of `probeCount`, and the last.
  std::vector<Probe> probes;
  uint32_t probeCount = 0;
  uint32_t size = 0;
  uint32_t capacity = 0;
  /// For each slot from `firstSlot` on, the probes that its node takes to find; 0 when it is empty.
  /// They are all of a small table, or else the slots around the first that was probed.
  std::vector<uint32_t> slots;
  uint32_t firstSlot = 0;
};

/// Describes a lookup that has just ended at `place`. It calls every miss a "miss".
Lookup describeLookup(const TableSource &source, const Key &key, Table::Place place);

} // namespace dagfold::inspect
