#include "engine.h"

#include <utility>

#include "tablegen/lab.h"

namespace dagfold::wasm {

Engine::Engine() : lab_(tablegen::makeLab()) {}

void Engine::edit(std::vector<SourceFile> files, double workLimit) {
  views_.reset();
  lab_->setWorkLimit(static_cast<uint64_t>(workLimit));
  for (SourceFile &file : files)
    lab_->setFile(file.name, std::move(file.text));
}

Progress Engine::advance(double steps) {
  views_.reset();
  const bool done = lab_->advance(static_cast<uint64_t>(steps));
  return {
      .done = done, .work = static_cast<double>(lab_->work()), .recordCount = lab_->recordCount()};
}

inspect::Summary Engine::summary() { return inspect::summarise(*lab_, views().places); }

inspect::RowPage Engine::rows(inspect::ListQuery query, uint32_t first, uint32_t count) {
  Views &run = views();
  if (!run.listing || run.listing->query() != query)
    run.listing = std::make_unique<inspect::Listing>(*lab_, run.keys, std::move(query));
  return run.listing->page(first, count, run.places);
}

std::optional<inspect::Inspection> Engine::inspect(const inspect::Selection &selection,
                                                   inspect::GraphLimits limits) {
  return inspect::inspectSelection(*lab_, views().keys, selection, limits);
}

std::vector<Pool> Engine::pools() const {
  std::vector<Pool> pools;
  for (const inspect::PoolFigures &pool : lab_->pools()) {
    pools.push_back({.name = std::string(pool.name),
                     .requests = static_cast<double>(pool.requests),
                     .hits = static_cast<double>(pool.hits),
                     .unique = static_cast<double>(pool.unique),
                     .bytes = static_cast<double>(pool.bytes)});
  }
  return pools;
}

Engine::Views &Engine::views() {
  if (!views_)
    views_ = std::make_unique<Views>(*lab_);
  return *views_;
}

} // namespace dagfold::wasm
