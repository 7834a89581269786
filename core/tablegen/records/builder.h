#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tablegen/fold/evaluator.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A `let`, or a field's first value.
struct Assignment {
  using Mode = AssignmentMode;

  ValueId name;
  Span nameSpan;
  Mode mode = Mode::Replace;
  /// The bits that are set, the value's lowest bit first; empty for the whole field.
  std::vector<uint32_t> positions;
  ValueId value;
  Span valueSpan;
  /// For a let around statements, its entry in the transcript.
  ClauseId clause;
};

/// A class or multiclass as a parent names it.
struct Reference {
  Span span;
  /// One for each parameter, defaults included. They last until the next reference is read.
  ValueSpan arguments;
  /// Where they start in the transcript.
  uint32_t firstTranscribed = 0;
};

/// The records that a `defset` has gathered so far.
struct Defset {
  TypeId elementType;
  Span span;
  std::vector<ValueId> members;
};

/// Takes a draft from its parents to a finished record. An error is reported and leaves the draft
/// broken; a broken draft goes on through every step in silence.
class Builder {
public:
  Builder(World &world, Evaluator &evaluator) : world_(world), evaluator_(evaluator) {}

  /// `name` is what the parent's `NAME` stands for.
  void inherit(Draft &draft, ClassId parent, const Reference &reference, ValueId name);
  /// Adds an unset field. Declaring an inherited one again unsets it, and keeps its type.
  void declare(Draft &draft, FieldInfo field, Span span);
  void assign(Draft &draft, const Assignment &assignment);
  /// Substitutes the evaluator's bindings in the draft.
  void substitute(Draft &draft);
  /// The final pass and its checks; then the record exists.
  void define(Draft &draft);

  /// Binds a template's parameters for `substitute`.
  void bindArguments(const Template &bound, const Reference &reference, ValueId name,
                     uint32_t waitsFor);

  /// The `defset`s that are open, outermost first.
  std::vector<Defset> defsets;

private:
  void takeFields(Draft &draft, const Class &parent, Span span);
  void redeclare(Draft &draft, uint32_t slot, FieldInfo field, ValueId value, Span span);
  ValueId withBitsSet(Draft &draft, FieldInfo field, ValueId current, const Assignment &assignment);
  ValueId extended(Draft &draft, FieldInfo field, ValueId current, const Assignment &assignment);
  ValueId claimName(Draft &draft);
  void requireResolved(Draft &draft);

  // builder_errors.cpp
  void refuse(Draft &draft, std::string_view code, Span span, std::string message,
              std::vector<Note> notes = {});
  /// Reports a failure that has come up to the record, which breaks it.
  void land(Draft &draft, ValueId failed);
  void refuseParent(Draft &draft, const Class &parent, Span span);
  void refuseRedeclared(Draft &draft, FieldInfo field, TypeId earlier, Span span);
  void refuseUnknownField(Draft &draft, const Assignment &assignment);
  void refuseSelfAssignment(Draft &draft, const Assignment &assignment);
  void refuseValue(Draft &draft, FieldInfo field, ValueId value, Span span);
  void refuseDuplicate(Draft &draft, ValueId earlier);
  void refuseName(Draft &draft);
  void refuseUnresolved(Draft &draft, FieldInfo field, ValueId value);
  void refuseMember(Draft &draft, const Defset &defset);
  void warnOfDropping(const Draft &draft);

  World &world_;
  Evaluator &evaluator_;
};

/// "no field 'x'", with the closest of the layout's fields.
std::string noSuchField(const World &world, Layout layout, ValueId name);

} // namespace dagfold::tablegen
