#include "tablegen/records/expander.h"

#include <algorithm>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "tablegen/records/blame.h"
#include "tablegen/records/checks.h"

namespace dagfold::tablegen {
namespace {

/// A `defm` in a multiclass copies its records there and then, as LLVM does. Down a long chain of
/// multiclasses that is quadratic, since every level rewrites what all below it have built up. So
/// past this depth, a `defm` waits to be expanded from the outside in where that cannot show.
constexpr uint32_t kDeepestCopied = 32;

/// Whether a multiclass gives the same records whenever it is expanded. Class instances are
/// numbered as they are made, and LLVM's locations tell at which level a loop ran.
bool isTimeless(World &world, const Multiclass &source, ValueSpan arguments) {
  ankerl::unordered_dense::set<uint32_t> met;
  const auto meet = [&](ValueId value) {
    if (isOpen(value))
      met.insert(value.raw);
  };
  std::ranges::for_each(arguments, meet);
  for (const Entry &entry : source.entries) {
    const Draft *draft = std::get_if<Draft>(&entry);
    if (std::holds_alternative<Deferred>(entry))
      continue;
    if (draft == nullptr || !draft->checks.empty())
      return false;
    meet(draft->name);
    std::ranges::for_each(draft->fields, meet);
  }
  for (size_t next = 0; next < met.size(); ++next) {
    const ValueId value(met.values()[next]);
    if (isInstance(world.values.kind(value)))
      return false;
    forEachPart(world.values, value, meet);
  }
  world.budget.charge(met.size());
  return !source.isDamaged;
}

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

DAGFOLD_COLD void Expander::lose(std::span<const Entry> entries) {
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
  if (multiclass != nullptr)
    multiclass->depth = std::max(multiclass->depth, source.depth + 1);
  if (source.depth <= kDeepestCopied) {
    copyEntries(source, reference, name, expansion, out);
    return;
  }
  std::vector<Entry> entries;
  copyEntries(source, reference, name, expansion, entries);
  expandDeferred(std::move(entries), expansion, out);
}

void Expander::instantiateAlone(const Multiclass &source, const Reference &reference, ValueId name,
                                ExpansionId expansion, std::vector<Entry> &out) {
  if (multiclass == nullptr || multiclass == &source || !openLoops_.empty() ||
      source.depth < kDeepestCopied || !isTimeless(world_, source, reference.arguments)) {
    instantiate(source, reference, name, expansion, out);
    return;
  }
  multiclass->depth = std::max(multiclass->depth, source.depth + 1);
  out.emplace_back(
      Deferred{&source, {reference.arguments.begin(), reference.arguments.end()}, name, expansion});
}

void Expander::copyEntries(const Multiclass &source, const Reference &reference, ValueId name,
                           ExpansionId expansion, std::vector<Entry> &out) {
  builder_.bindArguments(source, reference, name, waits::kMulticlassArgument);
  out.reserve(out.size() + source.entries.size());
  expand(source.entries, expansion, &out);
  evaluator_.unbind(0);
}

void Expander::expandDeferred(std::vector<Entry> entries, ExpansionId expansion,
                              std::vector<Entry> &out) {
  struct Copies {
    std::vector<Entry> entries;
    ExpansionId expansion;
    size_t next = 0;
  };
  std::vector<Copies> levels;
  levels.push_back({std::move(entries), expansion});
  while (!levels.empty()) {
    if (levels.back().next == levels.back().entries.size()) {
      levels.pop_back();
      continue;
    }
    Entry entry = std::move(levels.back().entries[levels.back().next++]);
    if (Deferred *defm = std::get_if<Deferred>(&entry)) {
      levels.push_back({{}, defm->expansion});
      copyEntries(*defm->source, {{}, defm->arguments}, defm->name, defm->expansion,
                  levels.back().entries);
      continue;
    }
    world_.budget.charge(levels.size());
    for (size_t level = levels.size() - 1; level-- > 0;) {
      ChainId &chain = std::get<Draft>(entry).origin.chain;
      chain = world_.origins.chains.add({levels[level].expansion, chain});
    }
    out.push_back(std::move(entry));
  }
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
[[gnu::noinline]] ValueId Expander::listOf(const Loop &loop, ChainId chain) {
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
  // Copies that are run at once share their room.
  Entry copy;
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
      copy = entries[next++];
      if (Draft *draft = std::get_if<Draft>(&copy)) {
        draft->origin.chain = extend(draft->origin.chain);
        // LLVM's copy of a record loses its dumps, and so never makes the instances in them.
        std::erase_if(draft->checks, [](const Check &check) { return !check.condition; });
        builder_.substitute(*draft);
      } else if (Deferred *defm = std::get_if<Deferred>(&copy)) {
        for (ValueId &argument : defm->arguments)
          argument = evaluator_.substitute(argument);
        defm->name = evaluator_.substitute(defm->name);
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
