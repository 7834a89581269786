#include "block/numbering.h"

#include <utility>

#include <fmt/format.h>

#include "inspect/clip.h"
#include "source/suggest.h"

namespace dagfold::block {
namespace {

using inspect::Role;

constexpr uint8_t tagOf(Kind kind) { return static_cast<uint8_t>(kind); }

std::string quoted(std::string_view name) { return fmt::format("'{}'", inspect::clip(name, 60)); }

} // namespace

void Numbering::perform(std::span<const Action> statement) {
  stack_.clear();
  narrator_.enter(statement.back().span);
  for (const Action &action : statement) {
    run_.budget.charge(1);
    perform(action);
  }
}

void Numbering::perform(const Action &action) {
  switch (action.kind) {
  case Action::Kind::Number: {
    const auto [leaf, isNew] = constant(action.number, action.span);
    push(leaf, action.span);
    if (isNew)
      narrator_.addedLeaf(action.span, leaf);
    break;
  }
  case Action::Kind::Variable:
    readVariable(action);
    break;
  case Action::Kind::Operate:
    operate(action);
    break;
  case Action::Kind::Load:
    load(action);
    break;
  case Action::Kind::Repeat:
    push(stack_.back(), {});
    break;
  case Action::Kind::Assign: {
    const SymbolId symbol = symbolAt(action.name, false);
    const ValueId before = dag_[symbol].current;
    dag_.assign(symbol, pop(), action.span);
    run_.mention(action.name, dag_[symbol].current, Role::Definition);
    narrator_.labelled(action.name, symbol, before);
    break;
  }
  case Action::Kind::Store:
    store(action);
    break;
  case Action::Kind::Yield:
    dag_.yielded.push_back({pop(), action.span});
    narrator_.yielded(action.span, dag_.yielded.back().value);
    break;
  case Action::Kind::Live:
    dag_.liveStatement = action.span;
    break;
  case Action::Kind::KeepLive:
    liveNames_.push_back(action.name);
    break;
  }
}

ValueId Numbering::pop() {
  const ValueId top = stack_.back();
  stack_.pop_back();
  return top;
}

ValueId Numbering::push(ValueId value, Span span) {
  run_.mention(span, value);
  stack_.push_back(value);
  return value;
}

SymbolId Numbering::symbolAt(Span name, bool isArray) {
  const std::string_view text = run_.sources.text(name);
  const SymbolId known = dag_.find(text);
  if (!known)
    return dag_.add(Symbol{.name = text, .firstUse = name, .isArray = isArray});
  if (dag_[known].isArray != isArray)
    run_.reporter.abandon("array-and-variable", name,
                          quoted(text) + (isArray ? " is a variable, so it takes no index"
                                                  : " is an array, so it needs an index"),
                          {{dag_[known].firstUse, "it is first used here"}});
  return known;
}

ValueId Numbering::insert(Value value, uint32_t entry) {
  value.entry = entry;
  const ValueId id = dag_.add(value);
  run_.interner.setNote(entry, 0, id.raw);
  return id;
}

std::pair<ValueId, bool> Numbering::lookUp(const Value &value, const Key &key) {
  const Table::Place place = run_.interner.request(key);
  if (place.id != 0)
    return {ValueId(run_.interner.note(place.id, 0)), false};
  return {insert(value, run_.interner.insert(place, key, 1)), true};
}

std::pair<ValueId, bool> Numbering::constant(int64_t number, Span span) {
  return lookUp({.kind = Kind::Constant, .constant = number, .span = span},
                words_.clear().addInteger(number).key(tagOf(Kind::Constant)));
}

ValueId Numbering::initialOf(SymbolId symbol, Span span) {
  if (!dag_[symbol].initial) {
    const Kind kind = dag_[symbol].isArray ? Kind::Array : Kind::Input;
    dag_[symbol].current = dag_[symbol].initial =
        lookUp({.kind = kind, .symbol = symbol, .span = span},
               words_.clear().addId(symbol).key(tagOf(kind)))
            .first;
    narrator_.addedLeaf(span, dag_[symbol].initial);
  }
  return dag_[symbol].initial;
}

ValueId Numbering::number(const Value &asked, const Key &key) {
  const auto [value, isNew] =
      switches_.shares ? lookUp(asked, key)
                       : std::pair(insert(asked, run_.interner.addDistinct(key, 1)), true);
  push(value, asked.span);
  if (isNew) {
    narrator_.added(asked.span, value, switches_.shares);
  } else {
    ++dag_[value].repeats;
    narrator_.found(asked.span, value, asked);
  }
  return isNew ? value : ValueId();
}

void Numbering::readVariable(const Action &action) {
  const SymbolId symbol = symbolAt(action.name, false);
  const ValueId value =
      dag_[symbol].current ? dag_[symbol].current : initialOf(symbol, action.name);
  run_.mention(action.name, value, Role::Use);
  push(value, value == dag_[symbol].initial ? action.span : Span());
}

void Numbering::operate(const Action &action) {
  ++operationCount_;
  Value asked{.kind = Kind::Operation, .op = action.op, .span = action.span};
  if (!isUnary(asked.op))
    asked.right = pop();
  asked.left = pop();
  if (simplify(asked))
    return;
  const std::optional<Op> mirror = rowOf(asked.op).mirror;
  const bool swaps = switches_.commutes && mirror &&
                     std::pair(asked.right, *mirror) < std::pair(asked.left, asked.op);
  words_.clear().addId(swaps ? asked.right : asked.left);
  if (asked.right)
    words_.addId(swaps ? asked.left : asked.right);
  number(asked, words_.key(tagOf(asked.kind), static_cast<uint32_t>(swaps ? *mirror : asked.op)));
}

/// False when the operation has to be done.
bool Numbering::simplify(const Value &asked) {
  const std::optional<int64_t> left = dag_.constantOf(asked.left);
  const std::optional<int64_t> right = isUnary(asked.op) ? 0 : dag_.constantOf(asked.right);
  const std::optional<int64_t> result = apply(asked.op, left.value_or(0), right.value_or(1));
  if (!result)
    run_.reporter.add({Severity::Warning, "division", asked.span,
                       "this divides by zero, so it is left as it is"});
  if (switches_.folds && left && right && result) {
    narrator_.folded(asked.span, push(constant(*result, asked.span).first, asked.span), asked);
    return true;
  }
  if (!switches_.simplifies)
    return false;
  if (const Value &operand = dag_[asked.left];
      isUnary(asked.op) && operand.kind == Kind::Operation && operand.op == asked.op) {
    narrator_.simplified(asked.span, push(operand.left, asked.span), asked.op, nullptr);
    return true;
  }
  const Identity *law = findIdentity(asked.op, left, right, asked.left == asked.right);
  if (law == nullptr)
    return false;
  const ValueId other = law->shape == Identity::Shape::ConstantLeft ? asked.right : asked.left;
  push(law->result ? constant(*law->result, asked.span).first : other, asked.span);
  narrator_.simplified(asked.span, stack_.back(), asked.op, law);
  return true;
}

void Numbering::load(const Action &action) {
  ++operationCount_;
  const SymbolId array = symbolAt(action.name, true);
  const ValueId initial = initialOf(array, action.name);
  run_.mention(action.name, dag_[array].current, Role::Use);
  const ValueId index = pop();
  const Address address = addressOf(dag_, index);
  Aliases &aliases = aliases_[array.raw];
  const ValueId store = aliases.lastStoreTo(address);
  if (switches_.shares && store && addressOf(dag_, dag_[store].left) == address) {
    push(dag_[store].right, action.span);
    narrator_.forwarded(action.span, store);
    return;
  }
  const Value asked{.kind = Kind::Load,
                    .left = index,
                    .memory = store ? store : initial,
                    .symbol = array,
                    .span = action.span};
  const ValueId added =
      number(asked, words_.clear().addId(array).addId(index).key(tagOf(asked.kind)));
  if (added && switches_.shares)
    aliases.addLoad(added, address);
}

void Numbering::store(const Action &action) {
  ++operationCount_;
  const SymbolId array = symbolAt(action.name, true);
  initialOf(array, action.name);
  Value asked{
      .kind = Kind::Store, .memory = dag_[array].current, .symbol = array, .span = action.span};
  asked.right = pop();
  asked.left = pop();
  words_.clear().addId(array).addId(asked.left).addId(asked.right);
  const ValueId store = insert(asked, run_.interner.addDistinct(words_.key(tagOf(asked.kind)), 1));
  dag_.assign(array, store, action.span);
  run_.mention(action.name, store, Role::Definition);
  const std::vector<ValueId> killed =
      aliases_[array.raw].addStore(store, addressOf(dag_, asked.left));
  for (const ValueId load : killed) {
    dag_[load].isKilled = true;
    run_.interner.remove(dag_[load].entry);
  }
  narrator_.stored(action.span, store, killed);
}

void Numbering::finish() {
  stack_.clear();
  narrator_.enter({});
  markLive();
  if (switches_.removesDeadCode && run_.reporter.errorCount() == 0)
    removeDeadCode();
}

void Numbering::markLive() {
  uint32_t unknownCount = 0;
  for (const Span name : liveNames_) {
    const std::string_view text = run_.sources.text(name);
    if (const SymbolId symbol = dag_.find(text)) {
      dag_[symbol].isListedLive = true;
      run_.mention(name, dag_[symbol].current, Role::Use);
    } else if (run_.reporter.errorCount() == 0 && ++unknownCount <= limits::kErrors) {
      Suggestion suggestion(text);
      for (const Symbol &known : dag_.symbols())
        suggestion.consider(known.name);
      run_.reporter.add({Severity::Warning, "unknown-name", name,
                         "the block never mentions " + quoted(text) + suggestion.text()});
    }
  }
}

void Numbering::removeDeadCode() {
  hasDroppedLabels_ = true;
  std::vector<bool> isNeeded(dag_.size() + 1);
  for (const SymbolId symbol : dag_.assigned)
    if (dag_.isLive(dag_[symbol]))
      isNeeded[dag_[symbol].current.raw] = true;
  for (const Yielded &expression : dag_.yielded)
    isNeeded[expression.value.raw] = true;
  // A value's operands have lower numbers, so one pass down is enough.
  for (ValueId id(dag_.size()); id; --id.raw) {
    Value &value = dag_[id];
    if (isNeeded[id.raw]) {
      for (const ValueId operand : {value.left, value.right, value.memory})
        isNeeded[operand.raw] = true;
    } else if (!value.isLeaf()) {
      value.isDead = true;
      narrator_.removed(id);
    }
  }
}

} // namespace dagfold::block
