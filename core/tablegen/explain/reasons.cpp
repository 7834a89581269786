// Follows a value back through the transcript: from a field to its lets, from those to the fields,
// arguments and variables that they name, and so on to the end.

#include "tablegen/explain/reasons.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "tablegen/explain/defaults.h"
#include "tablegen/explain/origin.h"
#include "tablegen/explain/plain.h"
#include "tablegen/explain/scoped_values.h"

namespace dagfold::tablegen {
namespace {

using inspect::Reason;
using ScopeId = Lineage::ScopeId;
using Reading = Transcript::Reading;

constexpr size_t kMostReasons = 3'000;

/// A line that is yet to be written, with the value that it leads on to.
struct Lead {
  Reason reason;
  Lineage *lineage = nullptr;
  ScopeId scope;
  ValueId written;
  std::span<const Reading> readings;
  std::optional<uint32_t> bit;
  /// What the field or parameter makes of the value.
  TypeId type;
  Standing standing;
};

/// A value that is only handed on is shown where it arrives.
void dropRepeatedValues(std::vector<Reason> &reasons) {
  std::vector<std::string> above;
  for (Reason &reason : reasons) {
    above.resize(reason.depth);
    above.push_back(reason.value);
    if (reason.depth > 0 && reason.value == above[reason.depth - 1])
      reason.value.clear();
  }
}

class Inquiry {
public:
  Inquiry(World &world, Evaluator &evaluator)
      : world_(world), values_(world.values), evaluator_(evaluator) {}

  Lineage &lineageOf(const Made &made) {
    Lineage *&known = byRecord_[made.record.raw];
    return *(known != nullptr ? known : known = &lineages_.emplace_back(world_, made));
  }

  void askAbout(Lineage &lineage, ValueId field, std::optional<uint32_t> bit) {
    addField(lineage, field, bit, 0);
  }

  void askAbout(const BareExpression &expression) {
    const Clause clause{.kind = Clause::Kind::Defvar,
                        .span = expression.span,
                        .operand = {expression.value, expression.span},
                        .readings = expression.readings};
    found_.push_back(leadFor(clause, lineageOf({}), {}, 0));
    found_.back().standing = {.isAsked = true};
  }

  void follow(inspect::Explanation &explanation) {
    std::vector<Lead> waiting;
    try {
      while (explanation.reasons.size() < kMostReasons && (!found_.empty() || !waiting.empty())) {
        std::ranges::move(found_ | std::views::reverse, std::back_inserter(waiting));
        found_.clear();
        Lead lead = std::move(waiting.back());
        waiting.pop_back();
        explanation.reasons.push_back(lead.reason);
        standings_.push_back(std::move(lead.standing));
        if (lead.written && !lead.reason.isOverridden)
          pursue(lead, explanation.reasons.back());
      }
      explanation.isAbridged = !found_.empty() || !waiting.empty();
    } catch (const LimitReached &) {
      explanation.isAbridged = true;
    }
    markDefaults(explanation.reasons, standings_);
    dropRepeatedValues(explanation.reasons);
  }

private:
  /// Each thing is followed once, where it is first met; `topic_` is then its number. The latest
  /// line relies on it either way.
  bool isNews(const void *what, const Lineage &lineage, uint32_t detail,
              std::optional<uint32_t> bit) {
    const auto [known, isNew] =
        met_.try_emplace({what, &lineage, detail, bit}, static_cast<uint32_t>(met_.size() + 1));
    topic_ = known->second;
    if (!standings_.empty() && !isInOtherRecord_)
      standings_.back().reliesOn.push_back(topic_);
    return isNew;
  }

  void addField(Lineage &lineage, ValueId field, std::optional<uint32_t> bit, uint32_t depth) {
    const std::optional<uint32_t> slot = world_.layouts.find(lineage.made().layout, field);
    if (!slot || !isNews(nullptr, lineage, field.raw, bit))
      return;
    const TypeId type = world_.layouts.fields(lineage.made().layout)[*slot].type;
    const uint32_t width = world_.types.isBits(type) ? world_.types.width(type) : 1;
    if (!world_.types.isBits(type) || bit >= width)
      bit.reset();
    // From the last setter back, each keeps the bits that no later one has set.
    std::vector<bool> isSet(width, bit.has_value());
    size_t unsetCount = bit ? 1 : width;
    if (bit)
      isSet[*bit] = false;
    const size_t first = found_.size();
    const std::vector<Lineage::Setter> setters = lineage.settersOf(field);
    for (const auto [clause, scope] : setters | std::views::reverse) {
      const std::span<const uint32_t> positions =
          world_.transcript.positions.from(clause->first).first(clause->count);
      const auto position = std::ranges::find(positions, bit);
      if (bit && !positions.empty() && position == positions.end())
        continue;
      const size_t unsetBefore = unsetCount;
      for (const uint32_t index : positions)
        if (!isSet[index]) {
          isSet[index] = true;
          unsetCount -= unsetCount > 0 ? 1 : 0;
        }
      if (positions.empty() && clause->mode == AssignmentMode::Replace)
        unsetCount = 0;
      Lead lead = leadFor(*clause, lineage, scope, depth);
      const bool isLost =
          positions.empty() ? unsetBefore == 0 && width > 0 : unsetCount == unsetBefore;
      lead.bit =
          bit && !positions.empty() ? static_cast<uint32_t>(position - positions.begin()) : bit;
      lead.type = positions.empty() ? type : world_.types.bits(clause->count);
      // A declaration with no value has none to lose.
      lead.reason.isOverridden = isLost && lead.written;
      lead.standing.isAsked = depth == 0 && (bit || positions.empty());
      lead.standing.choice = isLost ? Standing::Choice::Untouched
                                    : choiceOf(*clause, scope && lineage[scope].isClass());
      // Further down, only what had an effect is of interest.
      if (depth == 0 || !isLost)
        found_.push_back(std::move(lead));
    }
    std::reverse(found_.begin() + static_cast<ptrdiff_t>(first), found_.end());
  }

  [[nodiscard]] Standing::Choice choiceOf(const Clause &setter, bool isInClass) const {
    const ValueId value = setter.operand.value;
    if (!isInClass || !value)
      return Standing::Choice::Chosen;
    if (setter.kind == Clause::Kind::Declaration)
      return Standing::Choice::Untouched;
    const bool onlyPassesOn =
        setter.count > 0 && !(values_.is(value, Kind::Bits) &&
                              std::ranges::any_of(runsOf(values_, value), &Run::isConstant));
    return onlyPassesOn ? Standing::Choice::Passed : Standing::Choice::Chosen;
  }

  Lead leadFor(const Clause &clause, Lineage &lineage, ScopeId scope, uint32_t depth) {
    const bool isAround = clause.kind == Clause::Kind::OuterLet;
    return {.reason = {.depth = depth,
                       .text = isAround ? "let " + sourceAt(world_, clause.span) + " in"
                                        : sourceAt(world_, clause.span),
                       .owner = isAround || clause.kind == Clause::Kind::Defvar
                                    ? ""
                                    : lineage.ownerOf(scope),
                       .span = clause.span},
            .lineage = &lineage,
            .scope = scope,
            .written = clause.operand.value,
            .readings = readingsOf(world_.transcript, clause, clause.operand.span),
            .standing = {.topic = topic_}};
  }

  void pursue(const Lead &lead, Reason &reason) {
    ScopedValues scoped(world_, evaluator_, *lead.lineage);
    const auto stored = [&](ValueId given) {
      return given && lead.type ? world_.converter.forField(given, lead.type) : given;
    };
    ValueId value = stored(lead.written);
    value = value ? stored(scoped.evaluate(value, lead.scope)) : value;
    const bool isOneBit = value && lead.bit && values_.is(value, Kind::Bits) &&
                          world_.types.width(values_.type(value)) > 1;
    const bool isPlain =
        lead.readings.size() == 1 && lead.readings[0].form == Transcript::Form::Literal;
    if (isOneBit)
      value = world_.converter.bitOf(value, *lead.bit);
    if (const std::string text = value ? plainText(world_, value) : ""; isOneBit && value)
      reason.value = fmt::format("bit {} is {}", *lead.bit, text);
    else if (!isPlain && !reason.text.ends_with("= " + text) &&
             !reason.text.ends_with("= " + text + " in"))
      reason.value = text;

    const uint32_t depth = reason.depth + 1;
    for (const Source source : scoped.sourcesOf(lead.written, lead.bit, lead.scope)) {
      if (values_.is(source.value, Kind::Variable))
        addVariable(*lead.lineage, source, lead.scope, depth);
      else
        addFieldOf(values_.children(source.value)[0], values_.name(source.value), source.bit,
                   depth);
    }
    addFoldedAway(lead, depth);
  }

  /// The lines for another record say which it is.
  void addFieldOf(ValueId def, ValueId field, std::optional<uint32_t> bit, uint32_t depth) {
    const size_t first = found_.size();
    isInOtherRecord_ = true;
    addField(lineageOf(Made::ofRecord(world_, values_.record(def))), field, bit, depth);
    isInOtherRecord_ = false;
    for (Lead &lead : found_ | std::views::drop(first)) {
      lead.standing.choice = Standing::Choice::Chosen;
      lead.reason.owner =
          fmt::format("{}{}for {}", lead.reason.owner, lead.reason.owner.empty() ? "" : ", ",
                      values_.text(values_.recordName(def)));
    }
  }

  /// Variables and known records' fields are replaced as they are read, and leave no node.
  void addFoldedAway(const Lead &lead, uint32_t depth) {
    for (const Reading &reading : lead.readings) {
      const std::string_view text = world_.sources.text(reading.span);
      const std::optional<uint32_t> bit =
          &reading == &lead.readings.back() ? lead.bit : std::nullopt;
      if (reading.form == Transcript::Form::Field && values_.is((&reading)[-1].value, Kind::Def)) {
        addFieldOf((&reading)[-1].value,
                   values_.findString(text.substr(text.find_last_of(". \t\r\n/") + 1)), bit, depth);
      } else if (reading.form == Transcript::Form::Name) {
        if (const Clause *defvar = defvarAt(reading);
            defvar != nullptr && isNews(defvar, *lead.lineage, 0, bit)) {
          found_.push_back(leadFor(*defvar, *lead.lineage, lead.scope, depth));
          found_.back().bit = bit;
        }
      }
    }
  }

  const Clause *defvarAt(const Reading &reading) {
    if (defvars_.empty())
      for (const Clause &clause : world_.transcript.clauses)
        if (clause.kind == Clause::Kind::Defvar)
          defvars_[uint64_t{clause.name.raw} << 32 | clause.operand.value.raw].push_back(&clause);
    const ValueId name = values_.findString(world_.sources.text(reading.span));
    const auto position = static_cast<uint32_t>(&reading - world_.transcript.readings.begin());
    for (const Clause *clause :
         defvars_[uint64_t{name.raw} << 32 | reading.value.raw] | std::views::reverse)
      if (clause->readings <= position)
        return clause;
    return nullptr;
  }

  void addVariable(Lineage &lineage, Source source, ScopeId id, uint32_t depth) {
    const ValueId name = values_.name(source.value);
    for (; id; id = lineage[id].outer) {
      const Lineage::Scope scope = lineage[id];
      if (scope.bound == nullptr && scope.expansion->name == name)
        return addIteration(lineage, id, depth);
      if (scope.bound == nullptr)
        continue;
      if (scope.bound->nameVariable == source.value)
        return addName(lineage, id, depth);
      const std::vector<Parameter> &parameters = scope.bound->parameters;
      if (const auto parameter = std::ranges::find(parameters, name, &Parameter::variable);
          parameter != parameters.end())
        return addArgument(lineage, id, static_cast<uint32_t>(parameter - parameters.begin()),
                           source.bit, depth);
    }
    addField(lineage, name, source.bit, depth);
  }

  void addArgument(Lineage &lineage, ScopeId id, uint32_t index, std::optional<uint32_t> bit,
                   uint32_t depth) {
    const Lineage::Scope scope = lineage[id];
    const Parameter &parameter = scope.bound->parameters[index];
    if (!isNews(&parameter, lineage, id.raw, bit))
      return;
    const Operand given = lineage.argument(scope, index);
    const bool isWritten = given.span && !scope.instance;
    found_.push_back(
        {.reason = {.depth = depth,
                    .text = fmt::format("{} = {}", values_.text(parameter.name),
                                        isWritten ? sourceAt(world_, given.span)
                                                  : plainText(world_, given.value)),
                    .owner = fmt::format("{} {}", given.span ? "argument to" : "default in",
                                         values_.text(scope.bound->name)),
                    .span = given.span ? given.span : parameter.span},
         .lineage = &lineage,
         .scope = given.span ? scope.outer : id,
         .written = given.value,
         .readings = isWritten ? readingsOf(world_.transcript, *scope.clause, given.span)
                               : std::span<const Reading>(),
         .bit = bit,
         .type = parameter.type,
         .standing = {.topic = topic_,
                      .choice =
                          given.span ? Standing::Choice::Passed : Standing::Choice::Untouched}});
  }

  void addIteration(Lineage &lineage, ScopeId id, uint32_t depth) {
    const Expansion &round = *lineage[id].expansion;
    if (isNews(&round, lineage, 0, {}))
      found_.push_back({.reason = {.depth = depth,
                                   .text = "foreach " + sourceAt(world_, round.span),
                                   .span = round.span},
                        .lineage = &lineage,
                        .scope = lineage[id].outer,
                        .written = round.value,
                        .standing = {.topic = topic_, .choice = Standing::Choice::Chosen}});
  }

  void addName(Lineage &lineage, ScopeId id, uint32_t depth) {
    while (lineage[id].expansion != nullptr &&
           lineage[id].expansion->cause != Expansion::Cause::Defm && lineage[id].outer)
      id = lineage[id].outer;
    const Lineage::Scope scope = lineage[id];
    const ClauseId member = scope.isClass()
                                ? world_.origins.definitions[lineage.made().origin.definition].start
                                : scope.expansion->clause;
    if (!member)
      return;
    const Clause &start = statementOf(world_.transcript, member)[0];
    if (isNews(&start, lineage, 0, {}))
      found_.push_back({.reason = {.depth = depth,
                                   .text = sourceAt(world_, start.span),
                                   .owner = "gives NAME",
                                   .span = start.span},
                        .lineage = &lineage,
                        .scope = scope.isClass() ? lineage.innermost() : scope.outer,
                        .written = start.name,
                        .standing = {.topic = topic_, .choice = Standing::Choice::Chosen}});
  }

  World &world_;
  Values &values_;
  Evaluator &evaluator_;
  std::deque<Lineage> lineages_;
  ankerl::unordered_dense::map<uint32_t, Lineage *> byRecord_;
  ankerl::unordered_dense::map<uint64_t, std::vector<const Clause *>> defvars_;
  std::map<std::tuple<const void *, const Lineage *, uint32_t, std::optional<uint32_t>>, uint32_t>
      met_;
  uint32_t topic_ = 0;
  /// What another record holds does not make the line that reads it any less of a default.
  bool isInOtherRecord_ = false;
  /// What the latest line leads to.
  std::vector<Lead> found_;
  /// One for each line so far.
  std::vector<Standing> standings_;
};

} // namespace

inspect::Explanation explainField(World &world, Evaluator &evaluator, const Made &made,
                                  std::optional<uint32_t> slot, std::optional<uint32_t> bit) {
  Inquiry inquiry(world, evaluator);
  Lineage &lineage = inquiry.lineageOf(made);
  inspect::Explanation explanation{.subject = std::string(world.values.text(made.name))};
  explanation.origin = originOf(world, evaluator, lineage);
  if (!slot)
    return explanation;
  const ValueId field = world.layouts.fields(made.layout)[*slot].name;
  const ValueId value = made.fields(world)[*slot];
  explanation.subject +=
      fmt::format(".{}{}", world.values.text(field), bit ? fmt::format("{{{}}}", *bit) : "");
  explanation.value = plainText(world, bit ? world.converter.bitOf(value, *bit) : value, 400);
  inquiry.askAbout(lineage, field, bit);
  inquiry.follow(explanation);
  return explanation;
}

inspect::Explanation explainExpression(World &world, Evaluator &evaluator, uint32_t index) {
  const BareExpression expression = world.expressions[index];
  inspect::Explanation explanation{.subject = plainSource(world.sources.text(expression.span), 60),
                                   .value = plainText(world, expression.value, 400)};
  Inquiry inquiry(world, evaluator);
  inquiry.askAbout(expression);
  inquiry.follow(explanation);
  return explanation;
}

} // namespace dagfold::tablegen
