#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <emscripten/bind.h>

#include "arrays.h"
#include "inspect/item_keys.h"
#include "inspect/lab.h"
#include "inspect/places.h"

namespace dagfold::wasm {

// Counts of 64 bits cross as doubles in these bindings. Each counts steps taken or bytes held, so
// it stays far below 2^53 and is exact.

/// Holds at most one object of each type, made when it is first asked for.
class Shelf {
public:
  template <typename Kept, typename... Arguments> Kept &get(const Arguments &...arguments) {
    // Only its address matters: each type has its own.
    static char tag = 0;
    for (const auto &[key, kept] : objects_)
      if (key == &tag)
        return *static_cast<Kept *>(kept.get());
    Owner made(new Kept(arguments...), [](void *kept) { delete static_cast<Kept *>(kept); });
    return *static_cast<Kept *>(objects_.emplace_back(&tag, std::move(made)).second.get());
  }

  void clear() { objects_.clear(); }

private:
  using Owner = std::unique_ptr<void, void (*)(void *)>;

  std::vector<std::pair<const char *, Owner>> objects_;
};

/// The one object that JavaScript holds. Each feature adds methods to it from a file of its own:
/// functions that take the engine first, do one action, and return plain data.
class Engine {
public:
  explicit Engine(std::unique_ptr<inspect::Lab> lab) : lab_(std::move(lab)) {}

  [[nodiscard]] const inspect::Lab &lab() const { return *lab_; }
  /// The lab, for an edit or for more work. Drops all that was kept for the run.
  inspect::Lab &change() {
    perRun_.clear();
    return *lab_;
  }

  /// A feature's own object, which is dropped at the next change.
  template <typename Cache> Cache &perRun() { return perRun_.get<Cache>(); }
  /// A feature's own object, which lasts as long as the engine.
  template <typename State> State &lasting() { return lasting_.get<State>(); }

  inspect::Places &places() { return perRun_.get<inspect::Places>(lab_->sources()); }
  const inspect::ItemKeys &keys() { return perRun_.get<inspect::ItemKeys>(*lab_); }

private:
  std::unique_ptr<inspect::Lab> lab_;
  Shelf lasting_;
  Shelf perRun_;
};

using EngineClass = emscripten::class_<Engine>;

// The features. Each is defined in the file of its name.
void bindRun(const EngineClass &engine);
void bindSummary(const EngineClass &engine);
void bindListing(const EngineClass &engine);
void bindValue(const EngineClass &engine);
void bindPrintout(const EngineClass &engine);
void bindGraph(const EngineClass &engine);
void bindExplaining(const EngineClass &engine);
void bindTable(const EngineClass &engine);
void bindAssisting(const EngineClass &engine);
void bindHomework(const EngineClass &engine);
void bindQuerying(const EngineClass &engine);

} // namespace dagfold::wasm
