#include <algorithm>
#include <cctype>
#include <cstring>
#include <string>

#include <fmt/format.h>

#include "tablegen/fold/folds.h"
#include "tablegen/fold/pattern.h"
#include "tablegen/print/records.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen::fold {
namespace {

ValueId refuseStart(const Call &call, std::string_view text, int64_t start) {
  if (start >= 0 && static_cast<uint64_t>(start) <= text.size())
    return {};
  return call.fail("string-range", fmt::format("the start, {}, is outside {}, which has {} bytes",
                                               start, quote(call.world, call[0]), text.size()));
}

/// `memmem` is linear where `find` can be quadratic, but slow to start.
size_t search(const Call &call, std::string_view text, std::string_view part, size_t from) {
  constexpr size_t kShortText = 256;
  size_t found = std::string_view::npos;
  if (text.size() < kShortText)
    found = text.find(part, from);
  else if (const void *start =
               memmem(text.data() + from, text.size() - from, part.data(), part.size()))
    found = static_cast<size_t>(static_cast<const char *>(start) - text.data());
  call.world.budget.charge(1 + (std::min(found, text.size()) - from + part.size()) / 8);
  return found;
}

ValueId mapBytes(const Call &call, int (*change)(int)) {
  if (!call.hasText(0))
    return {};
  std::string text(call.values.text(call[0]));
  call.world.budget.charge(text.size() / 8);
  for (char &byte : text)
    byte = static_cast<char>(change(static_cast<unsigned char>(byte)));
  return call.values.string(text);
}

ValueId replaceText(const Call &call) {
  const std::string_view old = call.values.text(call[0]);
  const std::string_view text = call.values.text(call[2]);
  if (old.empty())
    return call.fail("empty-target", "!subst cannot replace the empty string");
  size_t found = search(call, text, old, 0);
  if (found == std::string_view::npos && call.has(2, Kind::String))
    return call[2];
  std::string result;
  size_t done = 0;
  for (; found != std::string_view::npos; found = search(call, text, old, done)) {
    result.append(text.substr(done, found - done)).append(call.values.text(call[1]));
    if (result.size() > limits::kStringBytes)
      return call.refuseBytes(result.size());
    done = found + old.size();
  }
  result += text.substr(done);
  const ValueId refusal = call.refuseBytes(result.size());
  return refusal ? refusal : call.values.string(result);
}

} // namespace

ValueId joinStrings(const Call &call) {
  uint64_t size = 0;
  for (const ValueId part : call.operands) {
    if (!call.values.isText(part))
      return {};
    size += call.values.text(part).size();
  }
  return size > limits::kStringBytes ? call.refuseBytes(size)
                                     : call.values.concatenate(call.operands);
}

ValueId substring(const Call &call) {
  if (!call.hasText(0) || !call.has(1, Kind::Int) || !call.has(2, Kind::Int))
    return {};
  const std::string_view text = call.values.text(call[0]);
  const int64_t start = call.values.intValue(call[1]);
  const int64_t length = call.values.intValue(call[2]);
  if (const ValueId refusal = refuseStart(call, text, start))
    return refusal;
  if (length < 0)
    return call.fail("string-range", fmt::format("the length, {}, is negative", length));
  const auto count = static_cast<size_t>(std::min<int64_t>(length, std::ssize(text)));
  return call.values.string(text.substr(static_cast<size_t>(start), count),
                            call.values.kind(call[0]));
}

ValueId find(const Call &call) {
  if (!call.hasText(0) || !call.hasText(1) || !call.has(2, Kind::Int))
    return {};
  const std::string_view text = call.values.text(call[0]);
  const int64_t start = call.values.intValue(call[2]);
  if (const ValueId refusal = refuseStart(call, text, start))
    return refusal;
  const size_t found = search(call, text, call.values.text(call[1]), static_cast<size_t>(start));
  return call.values.integer(found == std::string_view::npos ? -1 : static_cast<int64_t>(found));
}

ValueId substitute(const Call &call) {
  if (call.hasText(0) && call.hasText(1) && call.hasText(2))
    return replaceText(call);
  const auto allAre = [&](Kind kind) {
    return call.has(0, kind) && call.has(1, kind) && call.has(2, kind);
  };
  if (allAre(Kind::Def))
    return call[0] == call[2] ? call[1] : call[2];
  if (!allAre(Kind::Variable))
    return {};
  // LLVM compares three variables by their names, before it knows their values.
  Values &values = call.values;
  const ValueId picked = values.name(call[0]) == values.name(call[2]) ? call[1] : call[2];
  return values.variable(values.name(picked), call.type, values.waitsFor(picked), 0);
}

ValueId toLower(const Call &call) { return mapBytes(call, std::tolower); }
ValueId toUpper(const Call &call) { return mapBytes(call, std::toupper); }

ValueId interleave(const Call &call) {
  if (!call.has(0, Kind::List) || !call.hasText(1))
    return {};
  Values &values = call.values;
  const Types &types = call.world.types;
  const bool ofStrings = types.element(values.type(call[0])) == types.string();
  call.world.budget.charge(values.words(call[0]).size());
  std::string text;
  Kind kind = Kind::String;
  bool isFirst = true;
  for (const ValueId element : values.words(call[0])) {
    if (!isFirst)
      text += values.text(call[1]);
    if (ofStrings && values.isText(element)) {
      text += values.text(element);
      // In LLVM, code in first place does not make the result code.
      kind = isFirst ? kind : std::max(kind, values.kind(element));
    } else if (const auto number = values.number(element); number && !ofStrings) {
      text += fmt::format_int(*number).c_str();
    } else {
      return {};
    }
    if (text.size() > limits::kStringBytes)
      return call.refuseBytes(text.size());
    isFirst = false;
  }
  return values.string(text, kind);
}

ValueId match(const Call &call) {
  if (!call.hasText(0) || !call.hasText(1))
    return {};
  const Pattern pattern(call, call[1]);
  return pattern.failure() ? pattern.failure()
                           : call.values.bit(pattern.matches(call.values.text(call[0])));
}

ValueId represent(const Call &call) {
  if (isOpen(call[0]))
    return {};
  const bool isRecord = call.has(0, Kind::Def);
  const uint64_t size = isRecord ? recordTextSize(call.world, call.world.records.of(call[0]))
                                 : textSize(call.world, call[0]);
  if (const ValueId refusal = call.refuseBytes(size))
    return refusal;
  call.world.budget.charge(size / 2);
  return call.values.string(isRecord ? recordText(call.world, call.world.records.of(call[0]))
                                     : toText(call.world, call[0]));
}

} // namespace dagfold::tablegen::fold
