#include "tablegen/records/expander.h"

#include <utility>

#include "tablegen/records/blame.h"
#include "tablegen/records/checks.h"

namespace dagfold::tablegen {
namespace {

uint64_t bytesOf(const Entry &entry) {
  const Draft *draft = std::get_if<Draft>(&entry);
  constexpr uint64_t kEntryBytes = 96;
  return kEntryBytes + (draft != nullptr ? draft->bytes() : 0);
}

} // namespace

void Expander::keep(Entry &&entry, std::vector<Entry> &out) {
  world_.draftBytes += bytesOf(entry);
  out.push_back(std::move(entry));
}

void Expander::add(std::span<Entry> entries) {
  for (size_t index = 0; index < entries.size(); ++index) {
    Entry &entry = entries[index];
    if (!openLoops_.empty()) {
      keep(std::move(entry), loopEntries_);
    } else if (const Loop *loop = std::get_if<Loop>(&entry)) {
      expand(entries.subspan(index, 1 + loop->length), {},
             multiclass != nullptr ? &multiclass->entries : nullptr);
      index += loop->length;
    } else if (multiclass != nullptr) {
      keep(std::move(entry), multiclass->entries);
    } else {
      run(entry);
    }
  }
}

void Expander::beginLoop(const Loop &loop) {
  openLoops_.push_back(loopEntries_.size());
  loopEntries_.emplace_back(loop);
}

void Expander::endLoop() {
  const size_t header = openLoops_.back();
  openLoops_.pop_back();
  std::get<Loop>(loopEntries_[header]).length =
      static_cast<uint32_t>(loopEntries_.size() - header - 1);
  if (openLoops_.empty()) {
    std::vector<Entry> entries = std::exchange(loopEntries_, {});
    add(entries);
  }
}

void Expander::abandonLoops(uint32_t keptCount) {
  if (keptCount >= openLoops_.size())
    return;
  lose(std::span(loopEntries_).subspan(openLoops_[keptCount]));
  loopEntries_.resize(openLoops_[keptCount]);
  openLoops_.resize(keptCount);
}

void Expander::lose(std::span<const Entry> entries) {
  if (multiclass != nullptr) {
    multiclass->isDamaged = true;
    return;
  }
  for (const Entry &entry : entries)
    if (const Draft *draft = std::get_if<Draft>(&entry))
      world_.loseName(evaluator_.substitute(draft->name), false);
}

void Expander::instantiate(const Multiclass &source, const Reference &reference, ValueId name,
                           ExpansionId expansion, std::vector<Entry> &out) {
  if (source.isDamaged && multiclass != nullptr)
    multiclass->isDamaged = true;
  else if (source.isDamaged)
    world_.loseName(name, true);
  builder_.bindArguments(source, reference, name, waits::kMulticlassArgument);
  out.reserve(out.size() + source.entries.size());
  expand(source.entries, expansion, &out);
  evaluator_.unbind(0);
}

void Expander::run(Entry &entry) {
  if (Draft *draft = std::get_if<Draft>(&entry)) {
    builder_.define(*draft);
    return;
  }
  auto &[check, chain] = std::get<FreeCheck>(entry);
  if (check.condition)
    check.condition = evaluator_.finish(check.condition);
  if (const ValueId failed = runCheck(world_, check))
    reportFailure(world_, failed, {check.span, chain});
}

// Gives the list, a value that still waits, or none after an error.
ValueId Expander::listOf(const Loop &loop, ChainId chain) {
  Values &values = world_.values;
  ValueId list = evaluator_.substitute(loop.list);
  if (isAtTopLevel() && values.is(list, Kind::If)) {
    // The condition is settled for good, `!exists` included; the arms still wait for their records.
    const ValueId condition = evaluator_.finish(values.children(list)[0]);
    list = foldOrWait(world_, Kind::If, values.type(list),
                      {condition, values.children(list)[1], values.children(list)[2]});
  }
  const Setting setting{loop.span, chain};
  if (isFailed(list))
    reportFailure(world_, list, setting);
  else if (values.is(list, Kind::List) || !isAtTopLevel())
    return list;
  else if (isOpen(list))
    reportUnresolved(world_, list, loop.variable ? "this loop's list" : "this condition", setting);
  else
    world_.reporter.error("loop-type", loop.span, "this loop's list is unset or is no list",
                          chainNotes(world_, chain));
  return {};
}

void Expander::expand(std::span<const Entry> entries, ExpansionId expansion,
                      std::vector<Entry> *out) {
  const auto extend = [&](ChainId chain) {
    return expansion ? world_.origins.chains.add({expansion, chain}) : chain;
  };
  std::vector<Level> levels;
  for (size_t next = 0; next < entries.size() || !levels.empty();) {
    world_.budget.charge(4);
    if (!levels.empty() && next == levels.back().end) {
      Level &level = levels.back();
      const Loop &loop = std::get<Loop>(entries[level.loop]);
      const bool isRunning = world_.values.is(level.list, Kind::List);
      if (isRunning && loop.variable)
        evaluator_.unbind(level.outerBindings);
      if (isRunning && level.nextItem < world_.values.words(level.list).size()) {
        const ValueId item = world_.values.words(level.list)[level.nextItem++];
        if (loop.variable)
          evaluator_.bind(loop.variable, item, world_.names.waitBit(loop.variable));
        expansion = world_.origins.expansions.add(
            {Expansion::Cause::Iteration, loop.span, loop.variable, item, level.outer});
        next = level.loop + 1;
        continue;
      }
      if (!isRunning && out != nullptr)
        std::get<Loop>((*out)[level.copy]).length =
            static_cast<uint32_t>(out->size() - level.copy - 1);
      expansion = level.outer;
      levels.pop_back();
    } else if (const Loop *loop = std::get_if<Loop>(&entries[next])) {
      const ChainId chain = extend(loop->chain);
      const ValueId list = listOf(*loop, chain);
      const size_t end = next + 1 + loop->length;
      if (!list) {
        lose(entries.subspan(next, end - next));
        next = end;
        continue;
      }
      levels.push_back({next, end, list, 0, expansion, evaluator_.bindingCount(), 0});
      next = end;
      if (!world_.values.is(list, Kind::List) && out != nullptr) {
        levels.back().copy = out->size();
        next = levels.back().loop + 1;
        expansion = world_.origins.expansions.add(
            {Expansion::Cause::Iteration, loop->span, {}, {}, expansion});
        keep(Loop{loop->variable, list, loop->span, 0, chain}, *out);
      }
    } else {
      Entry copy = entries[next++];
      if (Draft *draft = std::get_if<Draft>(&copy)) {
        draft->origin.chain = extend(draft->origin.chain);
        // LLVM's copy of a record loses its dumps, and so never makes the instances in them.
        std::erase_if(draft->checks, [](const Check &check) { return !check.condition; });
        builder_.substitute(*draft);
      } else {
        auto &[check, chain] = std::get<FreeCheck>(copy);
        chain = extend(chain);
        check.condition = check.condition ? evaluator_.substitute(check.condition) : ValueId();
        check.message = evaluator_.substitute(check.message);
      }
      if (out != nullptr)
        keep(std::move(copy), *out);
      else
        run(copy);
    }
  }
}

} // namespace dagfold::tablegen
