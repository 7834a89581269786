#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "source/json_string.h"
#include "tablegen/print/spelling.h"
#include "tablegen/print/walk.h"

namespace dagfold::tablegen {

/// How LLVM's JSON gives each kind of value, one node at a time, as `Spelling` does for text.
template <typename Sink> class JsonValues {
public:
  JsonValues(const World &world, Sink &out)
      : values_(world.values), out_(out), escaping_(out), printable_(world, out, escaping_) {}
  JsonValues(const JsonValues &) = delete;
  JsonValues &operator=(const JsonValues &) = delete;
  ~JsonValues() = default;

  bool leaf(ValueId value) {
    switch (values_.kind(value)) {
    case Kind::List:
    case Kind::Dag:
      return false;
    case Kind::Unset:
      out_.put("null");
      break;
    case Kind::Bit:
    case Kind::Int:
      printable_.write(value);
      break;
    case Kind::String:
    case Kind::Code:
      putJsonString(out_, values_.text(value));
      break;
    case Kind::Bits:
      bits(value);
      break;
    case Kind::Def:
      around(R"({"def":")", value, R"(","kind":"def",)");
      around(R"("printable":")", value, R"("})");
      break;
    default:
      reference(value);
    }
    return true;
  }

  ValueId step(ValueId value, uint64_t &cursor) {
    const auto index = static_cast<size_t>(cursor++);
    if (values_.is(value, Kind::Dag))
      return stepDag(value, index);
    const ValueSpan elements = values_.words(value);
    out_.put(index == 0 ? "[" : "");
    if (index == elements.size()) {
      out_.put("]");
      return {};
    }
    out_.put(index > 0 ? "," : "");
    return elements[index];
  }

private:
  void around(std::string_view before, ValueId value, std::string_view after) {
    out_.put(before);
    printable_.write(value);
    out_.put(after);
  }

  ValueId stepDag(ValueId dag, size_t index) {
    const ValueSpan arguments = values_.dagArguments(dag);
    if (index > arguments.size()) {
      around(R"(,"printable":")", dag, R"("})");
      return {};
    }
    if (index == 0) {
      out_.put(R"({"args":[)");
    } else if (const ValueId name = values_.dagName(dag, index)) {
      out_.put(",");
      putJsonString(out_, values_.text(name));
      out_.put("]");
    } else {
      out_.put(",null]");
    }
    if (index < arguments.size()) {
      out_.put(index > 0 ? ",[" : "[");
      return arguments[index];
    }
    out_.put(R"(],"kind":"dag",)");
    if (const ValueId name = values_.dagName(dag, 0)) {
      out_.put(R"("name":)");
      putJsonString(out_, values_.text(name));
      out_.put(",");
    }
    out_.put(R"("operator":)");
    return values_.dagOperator(dag);
  }

  void reference(ValueId value) {
    if (values_.is(value, Kind::BitOf)) {
      bitOf(values_.words(value)[1], values_.rawWords(value)[0]);
    } else if (values_.is(value, Kind::Variable)) {
      around(R"({"kind":"var","printable":")", value, R"(",)");
      around(R"("var":")", value, R"("})");
    } else {
      around(R"({"kind":"complex","printable":")", value, R"("})");
    }
  }

  void bitOf(ValueId source, uint32_t index) {
    const bool isVariable = values_.is(source, Kind::Variable);
    if (isVariable) {
      out_.put(R"({"index":)");
      putNumber(out_, index);
    }
    around(isVariable ? R"(,"kind":"varbit","printable":")" : R"({"kind":"complex","printable":")",
           source, "{");
    putNumber(out_, index);
    if (isVariable)
      around(R"(}","var":")", source, R"("})");
    else
      out_.put(R"(}"})");
  }

  void bits(ValueId value) {
    std::string_view separator = "[";
    for (const Run run : runsOf(values_, value))
      for (uint32_t index = 0; index < run.length(); ++index) {
        out_.put(std::exchange(separator, ","));
        if (run.form() == Run::Form::Slice)
          bitOf(run.source(), run.offset() + index);
        else if (run.form() == Run::Form::Whole)
          reference(run.source());
        else if ((run.unset() >> index & 1) != 0)
          out_.put("null");
        else
          out_.put((run.ones() >> index & 1) != 0 ? "1" : "0");
      }
    out_.put(separator == "[" ? "[]" : "]");
  }

  const Values &values_;
  Sink &out_;
  Escaping<Sink> escaping_;
  WalkerFor<Spelling<Escaping<Sink>>, Sink> printable_;
};

} // namespace dagfold::tablegen
