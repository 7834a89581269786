// What the statement parser writes into the transcript.

#include "tablegen/syntax/statements.h"

namespace dagfold::tablegen {

ClauseId StatementParser::transcribeStart(ValueId name) {
  return world_.transcript.add({.span = reader_.since(current_.span), .name = name});
}

ClauseId StatementParser::transcribeParent(const Template &parent, ClassId id,
                                           const Reference &reference) {
  return world_.transcript.add({.kind = id ? Clause::Kind::Parent : Clause::Kind::Multiclass,
                                .span = reference.span,
                                .name = parent.name,
                                .target = id.raw,
                                .first = reference.firstTranscribed});
}

ClauseId StatementParser::transcribeAssignment(Clause::Kind kind, Span start,
                                               const Assignment &assignment) {
  Transcript &transcript = world_.transcript;
  if (!transcript.isKept)
    return {};
  const uint32_t first = transcript.positions.size();
  transcript.positions.append(assignment.positions);
  return transcript.add(
      {.kind = kind,
       .mode = assignment.mode,
       .span = start.through(assignment.valueSpan ? assignment.valueSpan : assignment.nameSpan),
       .name = assignment.name,
       .operand = {assignment.value, assignment.valueSpan},
       .target = lets_.empty() ? 0 : lets_.back().clause.raw,
       .first = first,
       .count = transcript.positions.size() - first});
}

void StatementParser::transcribeOuterLets() {
  if (!lets_.empty())
    world_.transcript.add({.kind = Clause::Kind::OuterLets, .target = lets_.back().clause.raw});
}

} // namespace dagfold::tablegen
