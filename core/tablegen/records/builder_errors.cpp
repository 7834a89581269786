// What the builder says of a record that cannot be made.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "source/suggest.h"
#include "tablegen/print/text.h"
#include "tablegen/records/blame.h"
#include "tablegen/records/builder.h"
#include "tablegen/records/cause.h"
#include "tablegen/records/wording.h"

namespace dagfold::tablegen {

std::string noSuchField(const World &world, Layout layout, ValueId name) {
  Suggestion suggestion(world.values.text(name));
  for (const FieldInfo field : world.layouts.fields(layout))
    suggestion.consider(world.values.text(field.name));
  return fmt::format("no field '{}'{}", world.values.text(name), suggestion.text());
}

DAGFOLD_COLD void Builder::refuse(Draft &draft, std::string_view code, Span span,
                                  std::string message, std::vector<Note> notes) {
  if (std::exchange(draft.isBroken, true))
    return;
  std::ranges::move(chainNotes(world_, draft.origin.chain), std::back_inserter(notes));
  world_.reporter.error(code, span, std::move(message), std::move(notes));
}

DAGFOLD_COLD void Builder::land(Draft &draft, ValueId failed) {
  reportFailure(world_, failed, settingOf(world_, draft));
  draft.isBroken = true;
}

DAGFOLD_COLD void Builder::refuseParent(Draft &draft, const Class &parent, Span span) {
  refuse(draft, "repeated-parent", span,
         fmt::format("{} already derives from '{}'", quoteName(world_, draft.name),
                     world_.values.text(parent.name)));
}

DAGFOLD_COLD void Builder::refuseRedeclared(Draft &draft, FieldInfo field, TypeId earlier,
                                            Span span) {
  refuse(draft, "field-redeclared", span,
         fmt::format("field '{}' is already {}, so it cannot be {}", world_.values.text(field.name),
                     describe(world_, earlier), describe(world_, field.type)));
}

DAGFOLD_COLD void Builder::refuseUnknownField(Draft &draft, const Assignment &assignment) {
  refuse(draft, "unknown-field", assignment.nameSpan,
         fmt::format("{} has {}", quoteName(world_, draft.name),
                     noSuchField(world_, draft.layout, assignment.name)),
         {{settingOf(world_, draft).span, "a let changes a field that the record already has"}});
}

DAGFOLD_COLD void Builder::refuseSelfAssignment(Draft &draft, const Assignment &assignment) {
  refuse(draft, "self-assignment", assignment.valueSpan,
         fmt::format("field '{}' cannot be set to itself", world_.values.text(assignment.name)));
}

DAGFOLD_COLD void Builder::refuseValue(Draft &draft, FieldInfo field, ValueId value, Span span) {
  refuse(draft, "field-type", span, wrongFieldType(world_, field, value));
}

DAGFOLD_COLD void Builder::refuseDuplicate(Draft &draft, ValueId earlier) {
  const Origin first = world_.records.of(earlier).origin;
  std::vector<Note> notes = chainNotes(world_, first.chain);
  notes.insert(notes.begin(),
               {world_.origins.definitions[first.definition].name, "the first is made here"});
  if (!std::exchange(draft.isBroken, true)) {
    std::vector<Note> own = chainNotes(world_, draft.origin.chain);
    std::ranges::move(notes, std::back_inserter(own));
    world_.reporter.error("duplicate-record", settingOf(world_, draft).span,
                          fmt::format("there is already a record named {}", quote(world_, earlier)),
                          std::move(own));
  }
}

DAGFOLD_COLD void Builder::refuseName(Draft &draft) {
  if (isOpen(draft.name))
    reportUnresolved(world_, draft.name, "this record's name", settingOf(world_, draft));
  else
    refuse(
        draft, "name-type", settingOf(world_, draft).span,
        fmt::format("a record's name is a string, but this is {}", describe(world_, draft.name)));
  draft.isBroken = true;
}

DAGFOLD_COLD void Builder::refuseUnresolved(Draft &draft, FieldInfo field, ValueId value) {
  reportUnresolved(world_, value,
                   fmt::format("field '{}' of '{}'", world_.values.text(field.name),
                               world_.values.text(draft.name)),
                   settingOf(world_, draft));
  draft.isBroken = true;
}

DAGFOLD_COLD void Builder::refuseMember(Draft &draft, const Defset &defset) {
  refuse(draft, "defset-member", settingOf(world_, draft).span,
         fmt::format("{} is not {}", quoteName(world_, draft.name),
                     describe(world_, defset.elementType)),
         {{defset.span, "every record made inside this defset has to be"}});
}

DAGFOLD_COLD void Builder::warnOfDropping(const Draft &draft) {
  world_.reporter.add(
      {Severity::Warning, "dropped-record", settingOf(world_, draft).span,
       fmt::format("this record is dropped, because there is already one named {}; an "
                   "anonymous defm in a loop has one name for all its rounds",
                   quoteName(world_, draft.name)),
       chainNotes(world_, draft.origin.chain)});
}

} // namespace dagfold::tablegen
