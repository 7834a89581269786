#include "tablegen/explain/sentences.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "tablegen/explain/plain.h"
#include "tablegen/records/wording.h"

namespace dagfold::tablegen {
namespace {

using Form = Transcript::Form;
/// A step's kind and its sentence.
using Saying = std::pair<std::string, std::string>;

std::string code(std::string_view text) { return fmt::format("`{}`", plainSource(text, 60)); }

/// What an open value waits for: the first variable that is free in it.
std::string awaited(const World &world, ValueId value) {
  const Values &values = world.values;
  std::vector<ValueId> bound;
  std::vector<ValueId> waiting = {value};
  for (size_t visits = 0; !waiting.empty() && visits < 10'000; ++visits) {
    const ValueId next = waiting.back();
    waiting.pop_back();
    if ((values.waitsFor(next) & waits::kSomeVariable) == 0)
      continue;
    if (values.is(next, Kind::AnonymousName))
      return "the record's name";
    if (values.is(next, Kind::Variable) &&
        std::ranges::find(bound, values.name(next)) == bound.end())
      return code(writtenName(world, next));
    if (isBinder(values.kind(next)))
      std::ranges::copy(values.words(next).first(labelCount(values.kind(next))),
                        std::back_inserter(bound));
    const size_t first = waiting.size();
    forEachPart(values, next, [&](ValueId part) { waiting.push_back(part); });
    std::reverse(waiting.begin() + static_cast<ptrdiff_t>(first), waiting.end());
  }
  return (values.waitsFor(value) & waits::kFinalPass) != 0
             ? "the last pass, when it looks for records"
             : "an operand that it can use";
}

/// How to speak of what an event works on.
struct Operation {
  enum class Sort : uint8_t { Container, Call, Loop, Instance, Field, Pick };
  Sort sort;
  std::string name;
};

Operation operationAsRead(const World &world, const Event &event) {
  const std::string_view text = world.sources.text(event.span);
  const std::string word = code(text.substr(0, text.find_first_of("(< \t\r\n")));
  switch (event.form) {
  case Form::Dag:
    return {Operation::Sort::Container, "dag"};
  case Form::List:
    return {Operation::Sort::Container, "list"};
  case Form::Instance:
    return {Operation::Sort::Instance, word};
  case Form::Field:
    return {Operation::Sort::Field, code(text.substr(text.rfind('.') + 1))};
  case Form::Paste:
    return {Operation::Sort::Call, "`#`"};
  case Form::Call:
    return {event.firstInner != Event::kNone ? Operation::Sort::Loop : Operation::Sort::Call, word};
  default:
    return {Operation::Sort::Pick, event.form == Form::BitRange ? "bits" : "elements"};
  }
}

Operation operationAsStored(const World &world, ValueId node) {
  const Kind kind = world.values.kind(node);
  if (kind == Kind::Dag || kind == Kind::List || kind == Kind::Bits)
    return {Operation::Sort::Container, std::string(kPoolNames[static_cast<size_t>(poolOf(kind))])};
  if (isInstance(kind))
    return {Operation::Sort::Instance, code(world.types.className(classOf(world.values, node)))};
  if (kind == Kind::FieldOf)
    return {Operation::Sort::Field, code(world.values.text(world.values.name(node)))};
  if (kind == Kind::BitOf || operatorOf(kind).notation == Notation::Subscript)
    return {Operation::Sort::Pick, kind == Kind::BitOf ? "bits" : "elements"};
  return {isBinder(kind) ? Operation::Sort::Loop : Operation::Sort::Call,
          fmt::format("`!{}`", operatorOf(kind).name)};
}

Saying sayOperation(const World &world, const Event &event, const Operation &operation,
                    bool folds) {
  using Sort = Operation::Sort;
  const auto &[sort, name] = operation;
  if (sort == Sort::Container)
    return event.isNew
               ? Saying("store", fmt::format("Stored the {} as a new node.", name))
               : Saying("reuse",
                        fmt::format("Found the {} already stored, and shared that node.", name));
  if (isFailed(event.result))
    return {"fold", "This fails, which matters only if its value is used."};
  if (!folds) {
    const std::string subject = sort == Sort::Field  ? "Reading " + name
                                : sort == Sort::Pick ? "Picking " + name
                                                     : name;
    return {"wait", fmt::format("{} is waiting for {}.", subject, awaited(world, event.result))};
  }
  if (sort == Sort::Instance)
    return event.isNew ? Saying("fold", fmt::format("Made a record of class {}.", name))
                       : Saying("reuse",
                                fmt::format("{} already made this record, so it is reused.", name));
  if (sort == Sort::Field)
    return {"fold", fmt::format("Read the field {}.", name)};
  return {"fold", fmt::format("{} {}; the result {}.",
                              sort == Sort::Loop   ? "Ran"
                              : sort == Sort::Pick ? "Picked"
                                                   : "Folded",
                              name, event.isNew ? "is a new node" : "was already stored")};
}

Saying sayVariable(const World &world, const Event &event) {
  const std::string name = code(writtenName(world, event.node));
  if ((world.values.waitsFor(event.node) & waits::kAnyName) == 0)
    return {"substitute", name == "`NAME`" ? "Substituted the name for `NAME`."
                                           : fmt::format("Substituted the argument {}.", name)};
  return {"substitute", event.pass == Event::Pass::Fields
                            ? fmt::format("Substituted the value of the field {}.", name)
                            : fmt::format("Substituted the loop's variable {}.", name)};
}

Saying say(const World &world, const Script &script, const Cue &cue) {
  const Event &event = script[cue.event];
  const std::string field = event.name ? code(world.values.text(event.name)) : "the name";
  switch (event.kind) {
  case Event::Kind::Assignment:
    return {"store", fmt::format("A let changed part of {}.", field)};
  case Event::Kind::Slot:
    return {"fold", fmt::format(fmt::runtime(cue.role == Cue::Role::Conversion
                                                 ? "Converted the value to the type of {}."
                                                 : "Rewrote {}, in the steps inside this one."),
                                field)};
  case Event::Kind::Reuse:
    return {"reuse", "Already folded with the same values, so the result is reused."};
  case Event::Kind::Reading:
    if (event.form == Form::Name)
      return {"substitute",
              fmt::format("Substituted the variable {}.", code(world.sources.text(event.span)))};
    return sayOperation(world, event, operationAsRead(world, event), script.folds(cue.event));
  case Event::Kind::Visit:
    break;
  }
  if (world.values.is(event.node, Kind::Variable))
    return sayVariable(world, event);
  if (world.values.is(event.node, Kind::AnonymousName))
    return {"substitute", "Gave the anonymous record its name."};
  return sayOperation(world, event, operationAsStored(world, event.node), script.folds(cue.event));
}

std::string nameOf(const World &world, ValueId record, ValueId field) {
  std::string name = quoteName(world, record);
  if (name.starts_with('\''))
    name = name.substr(1, name.size() - 2);
  else if (field)
    name = "(" + name + ")";
  return field ? fmt::format("{}.{}", name, world.values.text(field)) : name;
}

std::string contextOf(const World &world, const Script &script, uint32_t index) {
  while (script[index].part != Event::kNone)
    index = script[index].parent;
  const Event &root = script[index];
  if (root.kind == Event::Kind::Reading)
    return "as it is read";
  if (root.pass == Event::Pass::Loop && root.name)
    return fmt::format("the loop's body, with {} = {}", world.values.text(root.name),
                       plainText(world, root.owner, 40));
  if (!root.origin.definition && root.parent == Event::kNone)
    return "the last pass";
  const Event &owner = root.origin.definition ? root : script[root.parent];
  if (!owner.origin.definition)
    return fmt::format("the value of {}", plainText(world, owner.node, 40));
  std::string name = (owner.name ? "" : "the name ") + nameOf(world, owner.owner, owner.name);
  if (owner.kind == Event::Kind::Assignment)
    return name;
  return name + (owner.pass == Event::Pass::Fields ? ", in the last pass" : ", taking arguments");
}

} // namespace

void describeStep(const World &world, const Script &script, const Topic &topic, const Cue &cue,
                  inspect::Step &step) {
  if (cue.role != Cue::Role::End) {
    std::tie(step.kind, step.sentence) = say(world, script, cue);
    step.context = contextOf(world, script, cue.event);
    return;
  }
  step.kind = "done";
  step.context = topic.made ? nameOf(world, topic.made->name, topic.field) : "the expression";
  if (topic.made && !topic.field)
    step.sentence = fmt::format("The {} is complete.", topic.made->record ? "record" : "class");
  else if (topic.made && cue.event == Event::kNone)
    step.sentence = "It has this value from its class, with nothing left to fold.";
  else
    step.sentence = "This is the result.";
}

} // namespace dagfold::tablegen
