#include "tablegen/syntax/scopes.h"

#include <string>

namespace dagfold::tablegen {

Scopes::Mark Scopes::mark() const {
  Mark current = state_;
  current.locals = locals_.size();
  return current;
}

Scopes::Mark Scopes::open() {
  const Mark before = mark();
  ++state_.depth;
  return before;
}

Scopes::Mark Scopes::openRecord(Draft &record) {
  const Mark before = open();
  state_.record = &record;
  state_.recordDepth = state_.depth;
  return before;
}

Scopes::Mark Scopes::openClass(Class &owner) {
  const Mark before = openRecord(owner.body);
  state_.owner = &owner;
  state_.ownerIsClass = true;
  return before;
}

Scopes::Mark Scopes::openMulticlass(Multiclass &owner) {
  const Mark before = open();
  state_.owner = &owner;
  return before;
}

Scopes::Mark Scopes::openBinder() {
  const Mark before = open();
  ++state_.binders;
  return before;
}

void Scopes::close(const Mark &mark) {
  for (uint32_t id = locals_.size(); id > mark.locals; --id)
    world_.names.set(locals_[LocalId(id)].name, role::kLocal, locals_[LocalId(id)].hidden);
  locals_.truncate(mark.locals);
  state_ = mark;
}

void Scopes::add(ValueId name, ValueId value, Role role, uint32_t parameter) {
  const LocalId hidden = world_.names.get(name, role::kLocal);
  world_.names.set(name, role::kLocal,
                   locals_.add({name, value, hidden, state_.depth, parameter, role}));
}

void Scopes::addLoopVariable(ValueId name, TypeId type, Role role) {
  add(name, world_.values.variable(name, type, world_.names.waitBit(name), 0), role, 0);
}

void Scopes::addParameter() {
  const std::vector<Parameter> &parameters = state_.owner->parameters;
  add(parameters.back().name, {}, Role::Parameter, static_cast<uint32_t>(parameters.size() - 1));
}

ValueId Scopes::qualify(std::string_view name) {
  std::string text(world_.values.text(state_.owner->name));
  return world_.values.string(text.append(isInClass() ? ":" : "::").append(name));
}

ValueId Scopes::nameVariable() {
  Template &owner = *state_.owner;
  if (!owner.nameVariable)
    owner.nameVariable =
        world_.values.variable(qualify("NAME"), world_.types.string(),
                               isInClass() ? waits::kClassArgument : waits::kMulticlassName, 0);
  return owner.nameVariable;
}

ValueId Scopes::valueOf(Local &local) {
  if (!local.value) {
    Parameter &parameter = state_.owner->parameters[local.parameter];
    parameter.isUsed = true;
    local.value = world_.values.variable(
        parameter.variable, parameter.type,
        isInClass() ? waits::kClassArgument : waits::kMulticlassArgument, local.parameter);
  }
  return local.value;
}

// A body's own variables come before its fields, and those before all that lies further out.
// Inside an operator such as `!foreach`, LLVM looks at fields and parameters first again.
ValueId Scopes::lookUp(ValueId name) {
  const LocalId id = world_.names.get(name, role::kLocal);
  Local *local = id ? &locals_[id] : nullptr;
  if (state_.record != nullptr) {
    const bool isBodyVariable =
        local != nullptr && local->role == Role::Variable && local->depth >= state_.recordDepth;
    if (local != nullptr && (local->role == Role::Bound || (isBodyVariable && !isInBinder())))
      return local->value;
    const Layout layout = state_.record->layout;
    if (const std::optional<uint32_t> slot = world_.layouts.find(layout, name))
      return world_.values.variable(name, world_.layouts.fields(layout)[*slot].type,
                                    world_.names.waitBit(name), *slot);
    if (isBodyVariable && isInClass() && local->hidden &&
        locals_[local->hidden].role == Role::Parameter)
      local = &locals_[local->hidden];
  }
  if (local != nullptr)
    return valueOf(*local);
  return state_.owner != nullptr && world_.values.text(name) == "NAME" ? nameVariable() : ValueId();
}

bool Scopes::hasVariableHere(ValueId name) const {
  const LocalId id = world_.names.get(name, role::kLocal);
  return id && locals_[id].depth == state_.depth && locals_[id].role == Role::Variable;
}

bool Scopes::isFieldOrBound(ValueId name) const {
  const LocalId id = world_.names.get(name, role::kLocal);
  return (id && locals_[id].role == Role::Bound) ||
         (state_.record != nullptr && world_.layouts.find(state_.record->layout, name));
}

void Scopes::suggest(Suggestion &suggestion) const {
  for (const Local &local : locals_)
    suggestion.consider(world_.values.text(local.name));
  if (state_.record != nullptr)
    for (const FieldInfo field : world_.layouts.fields(state_.record->layout))
      suggestion.consider(world_.values.text(field.name));
}

} // namespace dagfold::tablegen
