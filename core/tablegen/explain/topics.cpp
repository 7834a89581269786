#include "tablegen/explain/topics.h"

#include <algorithm>

#include "tablegen/records/blame.h"

namespace dagfold::tablegen {
namespace {

constexpr size_t kMostClasses = 200;

ReadingRange readingsOfStatement(const Transcript &transcript, ClauseId member) {
  const std::span<const Clause> clauses = statementOf(transcript, member);
  if (clauses.empty())
    return {};
  uint32_t first = clauses[0].readings;
  while (first > 0 && clauses[0].span.contains(transcript.readings[first - 1].span))
    --first;
  return {first, clauses.back().readings};
}

uint32_t statementOfDefinition(const Session &session, DefinitionId id) {
  return session.statementWhere(
      [&](const World::Mark &mark) { return mark.origins.definitions >= id.raw; });
}

} // namespace

Plan planExpression(const Session &session, uint32_t index) {
  const World &world = session.world();
  const BareExpression &expression = world.expressions[index];
  const uint32_t statement =
      session.statementWhere([&](const World::Mark &mark) { return mark.expressions > index; });
  uint32_t first = expression.readings;
  while (first > 0 && expression.span.contains(world.transcript.readings[first - 1].span))
    --first;
  return {{.value = expression.value,
           .span = expression.span,
           .readings = {{first, expression.readings}}},
          statement,
          statement};
}

Plan planRecord(const Session &session, const Made &made, std::optional<uint32_t> slot) {
  const World &world = session.world();
  const Origins &origins = world.origins;
  const Definition &definition = origins.definitions[made.origin.definition];
  Plan plan{{.made = made, .span = definition.name}};
  Topic &topic = plan.topic;
  plan.firstStatement = plan.lastStatement = statementOfDefinition(session, made.origin.definition);
  if (made.record)
    plan.lastStatement = session.statementWhere(
        [&](const World::Mark &mark) { return mark.records.records >= made.record.raw; });

  topic.drafts.push_back({made.origin.definition, {}});
  for (ChainId chain = made.origin.chain; chain; chain = origins.chains[chain].earlier)
    topic.drafts.push_back({made.origin.definition, chain});
  topic.readings.push_back(readingsOfStatement(world.transcript, definition.start));
  for (const Expansion *expansion : expansionsOf(origins, made.origin.chain))
    if (expansion->cause == Expansion::Cause::Defm)
      topic.readings.push_back(readingsOfStatement(world.transcript, expansion->clause));
  if (!slot)
    return plan;

  topic.field = world.layouts.fields(made.layout)[*slot].name;
  topic.value = made.fields(world)[*slot];
  // A field's history starts in the classes of the main file. Those of included files lie too far
  // back to replay at every keystroke, and are taken as they stand.
  Lineage lineage(world, made);
  for (const auto [clause, scope] : lineage.settersOf(topic.field)) {
    topic.span = clause->span;
    const auto size =
        static_cast<uint32_t>(readingsOf(world.transcript, *clause, clause->operand.span).size());
    if (clause->kind == Clause::Kind::OuterLet)
      topic.readings.emplace_back(clause->readings - size, clause->readings);
  }
  for (const ClassId id : world.types.ancestors(made.ancestry, kMostClasses)) {
    const Class &ancestor = world.templates[id];
    const Origin origin = ancestor.body.origin;
    if (ancestor.span.file != kMainFile || !world.layouts.find(ancestor.body.layout, topic.field))
      continue;
    topic.drafts.push_back(origin);
    topic.readings.push_back(
        readingsOfStatement(world.transcript, origins.definitions[origin.definition].start));
    plan.firstStatement =
        std::min(plan.firstStatement, statementOfDefinition(session, origin.definition));
  }
  return plan;
}

std::vector<ReadingRange> relatedReadings(const World &world, const Topic &topic) {
  std::vector<ReadingRange> ranges = topic.readings;
  if (topic.made)
    for (const ClassId id : world.types.ancestors(topic.made->ancestry, kMostClasses))
      ranges.push_back(readingsOfStatement(
          world.transcript,
          world.origins.definitions[world.templates[id].body.origin.definition].start));
  return ranges;
}

} // namespace dagfold::tablegen
