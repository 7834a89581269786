#include "tablegen/records/blame.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "tablegen/print/text.h"
#include "tablegen/records/cause.h"
#include "tablegen/records/wording.h"

namespace dagfold::tablegen {
namespace {

constexpr size_t kNotesAtEachEnd = 6;
/// Messages are slow to write, and a loop can ask for millions that are then dropped.
constexpr uint64_t kStepsPerMessage = 100;

void append(std::vector<Note> &notes, std::vector<Note> more) {
  if (more.size() > 2 * kNotesAtEachEnd + 1) {
    more[kNotesAtEachEnd] = {
        {}, fmt::format("{} more steps follow", withCommas(more.size() - 2 * kNotesAtEachEnd))};
    more.erase(more.begin() + kNotesAtEachEnd + 1, more.end() - kNotesAtEachEnd);
  }
  std::ranges::move(more, std::back_inserter(notes));
}

/// Builds one error: where it is, and the way there from the statement that was being run.
class Blame {
public:
  Blame(World &world, const Setting &setting) : world_(world), setting_(setting) {
    world.budget.charge(kStepsPerMessage);
    if (setting.draft != nullptr)
      std::ranges::copy(world.types.parents(setting.draft->ancestry), std::back_inserter(classes_));
  }

  /// Steps into a class instance; call from the outermost in.
  void enter(ValueId instance) {
    world_.budget.charge(1 + classes_.size() / 8);
    instances_.push_back({place(world_.values.site(instance)), instance});
    if (const ClassId made = classOf(world_.values, instance);
        std::ranges::find(classes_, made) == classes_.end())
      classes_.push_back(made);
  }

  /// Equal expressions are one node, which remembers only the first place that it was written.
  /// If that is in some unrelated record, find the same expression in a related one.
  [[nodiscard]] const Site *place(SiteId id) const {
    if (!id)
      return nullptr;
    const Site &first = world_.origins.sites[id];
    if (isRelated(first.owner))
      return &first;
    const Site *alike = nullptr;
    for (const Site &site : world_.origins.sites | std::views::reverse) {
      world_.budget.charge(1);
      if (!site.owner || !site.written || !first.written ||
          world_.values.kind(site.written) != world_.values.kind(first.written) ||
          !isRelated(site.owner))
        continue;
      if (site.written == first.written)
        return &site;
      alike = &site;
    }
    return alike;
  }

  /// The latest related place whose value is this constant.
  [[nodiscard]] const Site *placeOfConstant(ValueId constant) const {
    for (const Site &site : world_.origins.sites | std::views::reverse) {
      world_.budget.charge(1);
      if (site.written == constant && isRelated(site.owner))
        return &site;
    }
    return nullptr;
  }

  /// Where the statement that was being run is written.
  [[nodiscard]] Span outermostPlace() const {
    const std::vector<const Expansion *> steps = expansionsOf(world_.origins, setting_.chain);
    return steps.empty() ? setting_.span : steps.back()->span;
  }

  /// `culprit` is the expression at fault, and `site` its place.
  void report(Diagnostic error, ValueId culprit, const Site *site, Span subject = {}) {
    const bool namesRecord = error.span == setting_.span;
    blameLooseArgument(error, culprit);
    std::vector<Note> way;
    for (const auto &[written, instance] : instances_ | std::views::reverse) {
      const Class &made = world_.templates[classOf(world_.values, instance)];
      addInheritance(way, site, classOf(world_.values, instance));
      way.push_back({written != nullptr ? written->span : made.span,
                     fmt::format("while making {}", quoteInstance(world_, instance))});
      site = written;
    }
    if (setting_.draft != nullptr) {
      for (const ClassId parent : world_.types.parents(setting_.draft->ancestry))
        if (addInheritance(way, site, parent))
          break;
      if (!namesRecord)
        way.push_back({setting_.span,
                       fmt::format("while building {}", quoteName(world_, setting_.draft->name))});
    }
    append(error.notes, std::move(way));
    append(error.notes, chainNotes(world_, setting_.chain));
    world_.reporter.add(std::move(error), subject);
  }

private:
  [[nodiscard]] bool isRelated(DefinitionId owner) const {
    if (!owner || (setting_.draft != nullptr && setting_.draft->origin.definition == owner))
      return true;
    const ClassId ownerClass = world_.origins.definitions[owner].classId;
    return ownerClass && world_.types.reaches(classes_, ownerClass);
  }

  /// Notes each step from the class that holds `site` down to `derived`. False if there is no way.
  bool addInheritance(std::vector<Note> &way, const Site *site, ClassId derived) const {
    const ClassId base = site != nullptr && site->owner
                             ? world_.origins.definitions[site->owner].classId
                             : ClassId();
    if (!base || !world_.types.reaches({&derived, 1}, base))
      return false;
    const auto first = static_cast<ptrdiff_t>(way.size());
    while (derived != base) {
      const Class &from = world_.templates[derived];
      const std::span<const ClassId> parents = world_.types.parents(from.body.ancestry);
      const auto parent = std::ranges::find_if(
          parents, [&](ClassId candidate) { return world_.types.reaches({&candidate, 1}, base); });
      derived = *parent;
      way.push_back({from.parentSpans[static_cast<size_t>(parent - parents.begin())],
                     fmt::format("class '{}' takes it from '{}'", world_.values.text(from.name),
                                 world_.types.className(derived))});
    }
    std::reverse(way.begin() + first, way.end());
    return true;
  }

  // LLVM lets any value through to a parent multiclass. If one of the wrong type is what the
  // culprit choked on, the argument is the mistake.
  void blameLooseArgument(Diagnostic &error, ValueId culprit) const {
    const Values &values = world_.values;
    for (const Expansion *loose : expansionsOf(world_.origins, setting_.chain)) {
      if (!culprit || loose->cause != Expansion::Cause::LooseArgument)
        continue;
      const auto isIt = [&](ValueId value) {
        return value == loose->value ||
               (isOpen(loose->value) && values.type(value) == values.type(loose->value));
      };
      if (!isIt(culprit) && std::ranges::none_of(values.children(culprit), isIt))
        continue;
      error.notes.insert(error.notes.begin(), {error.span, std::move(error.message)});
      error.code = "argument-type";
      error.span = loose->span;
      error.message =
          fmt::format("argument '{}' expected {}, but found {}", writtenName(world_, loose->name),
                      describe(world_, values.type(loose->name)), describe(world_, loose->value));
      return;
    }
  }

  World &world_;
  const Setting &setting_;
  /// The draft's parents, then the classes of the instances.
  std::vector<ClassId> classes_;
  std::vector<std::pair<const Site *, ValueId>> instances_;
};

void explainUnresolved(World &world, Blame &blame, ValueId value, const std::string &headline,
                       Span span, const Draft *draft) {
  if (!world.reporter.isNews("unresolved", span))
    return;
  const Cause cause = findCause(world, value, draft);
  Diagnostic error{Severity::Error, "unresolved", span, headline + ", because " + cause.reason, {}};
  const Site *misfit = cause.misfit ? blame.placeOfConstant(cause.misfit) : nullptr;
  const Site *site = misfit != nullptr ? misfit : blame.place(cause.site);
  if (misfit != nullptr)
    error.span = misfit->span;
  else if (cause.stuck && site != nullptr && site->span != span)
    error.notes.push_back({site->span, fmt::format("this stays {}", quote(world, cause.stuck))});
  blame.report(std::move(error), cause.stuck, site);
}

} // namespace

std::vector<const Expansion *> expansionsOf(const Origins &origins, ChainId chain) {
  std::vector<const Expansion *> found;
  for (; chain; chain = origins.chains[chain].earlier) {
    const size_t first = found.size();
    for (ExpansionId id = origins.chains[chain].expansion; id; id = origins.expansions[id].outer)
      found.push_back(&origins.expansions[id]);
    std::reverse(found.begin() + static_cast<ptrdiff_t>(first), found.end());
  }
  std::ranges::reverse(found);
  return found;
}

Setting settingOf(const World &world, const Draft &draft) {
  return {world.origins.definitions[draft.origin.definition].name, draft.origin.chain, &draft};
}

std::vector<Note> chainNotes(World &world, ChainId chain) {
  world.budget.charge(kStepsPerMessage);
  std::vector<Note> notes;
  for (const Expansion *step : expansionsOf(world.origins, chain)) {
    world.budget.charge(kStepsPerMessage);
    if (step->cause == Expansion::Cause::LooseArgument || !step->name)
      continue;
    const std::string_view name = world.values.text(step->name);
    if (step->cause == Expansion::Cause::Iteration)
      notes.push_back({step->span, fmt::format("in this loop, with {} = {}", name,
                                               world.values.is(step->value, Kind::Variable)
                                                   ? std::string(writtenName(world, step->value))
                                                   : toText(world, step->value, kQuotedBytes))});
    else if (step->cause == Expansion::Cause::Defm)
      notes.push_back({step->span, fmt::format("in multiclass '{}', for defm {}", name,
                                               quoteName(world, step->value))});
    else
      notes.push_back(
          {step->span, fmt::format("in multiclass '{}', which is a parent here", name)});
  }
  return notes;
}

void reportFailure(World &world, ValueId failed, const Setting &setting) {
  const Failure &root = world.rootFailure(failed);
  if (root.code.empty())
    return;
  Blame blame(world, setting);
  for (const Failure *level = &world.failure(world.values.failureOf(failed)); level->inner;
       level = &world.failure(level->inner))
    blame.enter(level->instance);
  if (root.code == "unresolved") {
    explainUnresolved(world, blame, root.expression, root.message, root.span, setting.draft);
    return;
  }
  // Nothing is kept of a runaway recursion but its first instance and its last place.
  const bool isRunaway = root.code == "limit-recursion";
  if (isRunaway)
    blame.enter(root.expression);
  const Site *site = isRunaway && root.site
                         ? &world.origins.sites[root.site]
                         : blame.place(root.span ? world.values.site(root.expression) : root.site);
  const Span nearest = site != nullptr ? site->span : setting.span;
  const Span span = root.span ? root.span : nearest;
  // An assertion is about those who use its class, so each statement that fails it hears of it.
  const Span subject = root.code == "assertion" ? blame.outermostPlace() : Span();
  if (!world.reporter.isNews(root.code, span, subject))
    return;
  Diagnostic error{Severity::Error, root.code, span, root.message, {}};
  if (root.code == "missing-record")
    error.message = missingRecord(world, world.values.children(root.expression)[0]);
  if (!root.hint.empty())
    error.notes.push_back({{}, root.hint});
  blame.report(std::move(error), root.expression, site, subject);
}

void reportUnresolved(World &world, ValueId value, const std::string &subject,
                      const Setting &setting) {
  Blame blame(world, setting);
  explainUnresolved(world, blame, value, subject + " has no final value", setting.span,
                    setting.draft);
}

} // namespace dagfold::tablegen
