#pragma once

#include <cstdint>
#include <string_view>

#include <fmt/format.h>

#include "tablegen/fold/operators.h"
#include "tablegen/values/bits.h"
#include "tablegen/world.h"

namespace dagfold::tablegen {

template <typename Sink> void putNumber(Sink &out, int64_t number) {
  const fmt::format_int digits(number);
  out.put({digits.data(), digits.size()});
}

/// How LLVM spells each kind of value. It describes one node at a time, so that the walk over it
/// needs no recursion and can measure as well as write.
template <typename Sink> class Spelling {
public:
  Spelling(const World &world, Sink &out) : world_(world), values_(world.values), out_(out) {}

  /// Writes a value that has no parts. False, with nothing written, for any other.
  bool leaf(ValueId value) {
    switch (values_.kind(value)) {
    case Kind::Unset:
      out_.put("?");
      return true;
    case Kind::Bit:
      out_.put(value == values_.bit(true) ? "1" : "0");
      return true;
    case Kind::Int:
      putNumber(out_, values_.intValue(value));
      return true;
    case Kind::String:
      wrap("\"", values_.text(value), "\"");
      return true;
    case Kind::Code:
      wrap("[{", values_.text(value), "}]");
      return true;
    case Kind::Def:
      out_.put(values_.text(values_.recordName(value)));
      return true;
    case Kind::Variable:
      out_.put(values_.text(values_.name(value)));
      return true;
    case Kind::AnonymousName:
      out_.put("anonymous_");
      putNumber(out_, values_.rawWords(value)[0]);
      return true;
    default:
      return false;
    }
  }

  /// Writes the text up to the value's next part and returns that part; or writes the rest and
  /// returns none. `cursor` starts at 0.
  ValueId step(ValueId value, uint64_t &cursor) {
    const Kind kind = values_.kind(value);
    if (kind == Kind::Bits)
      return stepBits(value, cursor);
    const auto index = static_cast<size_t>(cursor++);
    if (kind == Kind::Failure)
      return index == 0 ? world_.rootFailure(value).expression : ValueId();
    const ValueSpan children = values_.children(value);
    if (kind == Kind::Dag)
      beforeInDag(value, index, children.size());
    else if (kind == Kind::List)
      enclose("[", ", ", "]", index, children.size());
    else if (isOperator(kind))
      beforeInOperator(value, index, children.size());
    else if (isInstance(kind))
      beforeInInstance(value, index, children.size());
    else if (index == 1 && kind == Kind::FieldOf)
      wrap(".", values_.text(values_.name(value)), "");
    else if (index == 1)
      bitIndex(values_.rawWords(value)[0]);
    return index < children.size() ? children[index] : ValueId();
  }

  void bitIndex(uint32_t index) {
    out_.put("{");
    putNumber(out_, index);
    out_.put("}");
  }

private:
  void wrap(std::string_view before, std::string_view text, std::string_view after) {
    out_.put(before);
    out_.put(text);
    out_.put(after);
  }

  void enclose(std::string_view open, std::string_view between, std::string_view close,
               size_t index, size_t count) {
    if (index == 0)
      out_.put(open);
    if (index == count)
      out_.put(close);
    else if (index > 0)
      out_.put(between);
  }

  void beforeInDag(ValueId dag, size_t index, size_t count) {
    if (const ValueId name = index > 0 ? values_.dagName(dag, index - 1) : ValueId()) {
      out_.put(":$");
      out_.put(values_.text(name));
    }
    enclose("(", index == 1 ? " " : ", ", ")", index, count);
  }

  void beforeInOperator(ValueId call, size_t index, size_t count) {
    const Kind kind = values_.kind(call);
    const Operator &row = operatorOf(kind);
    if (row.notation == Notation::Subscript) {
      enclose("", kind == Kind::Through ? "..." : "[", kind == Kind::Through ? "" : "]", index,
              count);
      return;
    }
    if (index == 0) {
      wrap("!", row.name, "");
      if (row.notation == Notation::WithType)
        wrap("<", world_.types.spell(writtenType(call)), ">");
    }
    enclose("(", kind == Kind::Cond && index % 2 == 1 ? ": " : ", ", ")", index, count);
    if (isBinder(kind) && index == (kind == Kind::Foldl ? 2 : 0))
      for (const ValueId name : values_.words(call).first(labelCount(kind)))
        wrap("", values_.text(name), ", ");
  }

  [[nodiscard]] TypeId writtenType(ValueId call) const {
    if (labelCount(values_.kind(call)) == 1)
      return TypeId(values_.rawWords(call)[0]);
    return values_.is(call, Kind::Instances) ? world_.types.element(values_.type(call))
                                             : values_.type(call);
  }

  void beforeInInstance(ValueId instance, size_t index, size_t count) {
    const Class &made = world_.templates[classOf(values_, instance)];
    if (index == 0)
      out_.put(values_.text(made.name));
    enclose("<", ", ", ">", index, count);
    if (index == count)
      return;
    if (const std::optional<uint32_t> named = namedParameter(values_, instance, index))
      wrap("\"", values_.text(made.parameters[*named].variable), "\"");
    else
      putNumber(out_, static_cast<int64_t>(index));
    out_.put(": ");
  }

  /// The cursor holds the runs that are done, and below those, the bits done of the next run.
  ValueId stepBits(ValueId bits, uint64_t &cursor) {
    const std::span<const Run> runs = runsOf(values_, bits);
    auto runsDone = static_cast<size_t>(cursor >> 32);
    auto bitsDone = static_cast<uint32_t>(cursor);
    if (cursor == 0)
      out_.put("{ ");
    else if (const Run last = runs[runs.size() - 1 - runsDone]; last.form() == Run::Form::Slice)
      bitIndex(last.offset() + last.length() - bitsDone);
    for (; runsDone < runs.size(); ++runsDone, bitsDone = 0) {
      const Run run = runs[runs.size() - 1 - runsDone];
      if (run.isConstant()) {
        constantRun(run, runsDone == 0);
      } else if (bitsDone < run.length()) {
        out_.put(runsDone == 0 && bitsDone == 0 ? "" : ", ");
        cursor = uint64_t{runsDone} << 32 | (bitsDone + 1);
        return run.source();
      }
    }
    out_.put(" }");
    return {};
  }

  void constantRun(Run run, bool isFirst) {
    std::array<char, size_t{3} * Run::kConstantBits> text; // NOLINT(*-member-init)
    size_t size = 0;
    for (uint32_t index = run.length(); index-- > 0;) {
      text[size++] = ',';
      text[size++] = ' ';
      text[size++] = "01?"[(run.ones() >> index & 1) + 2 * (run.unset() >> index & 1)];
    }
    out_.put(std::string_view(text.data(), size).substr(isFirst ? 2 : 0));
  }

  const World &world_;
  const Values &values_;
  Sink &out_;
};

} // namespace dagfold::tablegen
