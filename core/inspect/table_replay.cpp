#include "inspect/table_replay.h"

#include <algorithm>
#include <utility>

namespace dagfold::inspect {
namespace {

bool haveSameKeys(const Interner &first, const Interner &second) {
  const std::vector<uint32_t> ids = second.inInsertionOrder();
  return ids.size() == first.inInsertionOrder().size() &&
         std::ranges::all_of(ids, [&](uint32_t id) { return first.find(second.key(id)).id == id; });
}

} // namespace

std::optional<uint32_t> compareResults(const Lab &first, const Lab &second) {
  const auto isSameMessage = [](const Diagnostic &a, const Diagnostic &b) {
    return a.span == b.span && a.message == b.message;
  };
  const std::vector<ItemId> items = first.items().list({.withIncluded = true});
  if (!haveSameKeys(first.table().interner(), second.table().interner()) ||
      !std::ranges::equal(first.diagnostics(), second.diagnostics(), isSameMessage) ||
      items != second.items().list({.withIncluded = true}))
    return std::nullopt;

  // Equal ids now mean equal values, however large those are as trees.
  uint32_t valueCount = 0;
  std::vector<NodeId> firstValues;
  std::vector<NodeId> secondValues;
  for (const ItemId item : items) {
    firstValues.clear();
    secondValues.clear();
    first.items().appendRoots(item, firstValues);
    second.items().appendRoots(item, secondValues);
    if (firstValues != secondValues || first.items().name(item) != second.items().name(item))
      return std::nullopt;
    valueCount += static_cast<uint32_t>(firstValues.size());
  }
  return valueCount;
}

std::optional<TableReport> TableReplay::advance(const Lab &lab, const TableSetup &setup,
                                                const LookupQuery &query, uint64_t steps) {
  if (setup_ != setup || query_ != query) {
    if (std::exchange(setup_, setup) != setup)
      report_ = {};
    query_ = query;
    replica_.reset();
    LookupQuery ofEntry = query;
    if (query.node != 0) {
      // No lookup finds a node that has no entry.
      const uint32_t entry = lab.table().entryOf(query.node);
      ofEntry.node = entry != 0 ? entry : UINT32_MAX;
    }
    recorder_ = std::make_unique<TableRecorder>(setup, ofEntry, lab.table().interner(),
                                                !report_.verdict.empty());
    replica_ = lab.replica(*recorder_);
    recorder_->start(replica_->table());
  }
  if (!replica_)
    return report_;

  bool wasStopped = false;
  try {
    if (!run(steps))
      return std::nullopt;
  } catch (const TableRecorder::Stop &) {
    wasStopped = true;
  }
  recorder_->finish();
  report_.lookups = std::move(recorder_->lookups());
  if (report_.verdict.empty()) {
    const auto valueCount = wasStopped ? std::nullopt : compareResults(lab, *replica_);
    report_.verdict = wasStopped ? "stopped" : valueCount ? "same" : "different";
    report_.valueCount = valueCount.value_or(0);
    report_.figures = std::move(recorder_->figures());
  }
  replica_.reset();
  return report_;
}

bool TableReplay::run(uint64_t steps) {
  // A wasted probe is no step of the lab's, and takes about a quarter as long as one.
  const auto cost = [this] { return replica_->work() + recorder_->waste() / 4; };
  for (const uint64_t before = cost(); cost() - before <= steps;) {
    if (replica_->advance(std::min<uint64_t>(steps, 1000)))
      return true;
  }
  return false;
}

} // namespace dagfold::inspect
