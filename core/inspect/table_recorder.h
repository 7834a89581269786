#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/lookups.h"
#include "inspect/table_source.h"
#include "intern/observer.h"

namespace dagfold::inspect {

// Counts here are of steps that a run took, so they are exact as doubles.

struct TableSetup {
  /// "mixing", which is the engine's own; "sum" of the key's bytes; its "kind" alone; "constant".
  std::string hash = "mixing";
  /// Starts with 16 slots, and doubles only when nearly full.
  bool isTiny = false;

  friend bool operator==(const TableSetup &, const TableSetup &) = default;
};

/// Up to `count` lookups in a row, from the first at or after `first` that meets the conditions.
struct LookupQuery {
  double first = 0;
  uint32_t count = 0;
  /// It reads more than one slot.
  bool collides = false;
  /// It finds or inserts this node, unless this is 0.
  uint32_t node = 0;

  friend bool operator==(const LookupQuery &, const LookupQuery &) = default;
};

/// The counters at one moment of a run.
struct TableMoment {
  double lookups = 0;
  /// Of all pools. A lab answers some requests without a lookup, and stores some nodes apart.
  double requests = 0;
  uint32_t unique = 0;
  uint32_t size = 0;
  uint32_t capacity = 0;
};

struct TableFigures {
  double probes = 0;
  uint32_t mostProbes = 0;
  /// How many lookups read 1, 2, 3, 4, up to 8, up to 16, 32, 64, and more slots.
  std::vector<double> probeCounts = std::vector<double>(9);
  /// At the start, at even steps, just after each growth, and at the end.
  std::vector<TableMoment> moments;
};

/// Sets up an intern table, counts its lookups, and describes some of them.
class TableRecorder final : public LookupObserver {
public:
  /// Thrown through the run, which cannot go on after it.
  struct Stop {};

  /// `original` is the table that the query's node is from.
  TableRecorder(const TableSetup &setup, const LookupQuery &query, const Interner &original,
                bool stopsWhenAnswered);

  /// Must be called before the first lookup.
  void start(const TableSource &source);
  /// Takes the last moment.
  void finish();

  [[nodiscard]] Table::Shape shape() const override;
  [[nodiscard]] uint32_t hash(const Key &key) const override { return hash_(key); }
  void lookedUp(const Key &key, Table::Place place, bool isRequest) override;

  /// The slots and words that lookups have read in vain.
  [[nodiscard]] uint64_t waste() const { return waste_; }
  TableFigures &figures() { return figures_; }
  std::vector<Lookup> &lookups() { return lookups_; }

private:
  void charge(const Key &key, Table::Place place, uint32_t probes);
  /// Learns what came of the previous lookup.
  void settle();
  void takeMoment();
  [[nodiscard]] bool isWanted(const Key &key, uint32_t probes) const;

  uint32_t (*hash_)(const Key &);
  bool isTiny_;
  LookupQuery query_;
  const Interner &original_;
  bool stopsWhenAnswered_;
  const TableSource *source_ = nullptr;
  const Table *table_ = nullptr;

  uint64_t count_ = 0;
  uint64_t waste_ = 0;
  /// A power of two: the lookups from one moment to the next.
  uint64_t stride_ = 1;
  /// Whether the last of `lookups_` missed, and may since have been inserted.
  bool isUnsettled_ = false;
  TableFigures figures_;
  std::vector<Lookup> lookups_;
};

} // namespace dagfold::inspect
