#include "tablegen/values/converter.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <ankerl/unordered_dense.h>

namespace dagfold::tablegen {

ValueId Converter::convert(ValueId value, TypeId to) {
  if (values_.is(value, Kind::List) && values_.type(value) != to)
    return types_.isList(to) ? convertList(value, to) : ValueId();
  return convertScalar(value, to);
}

ValueId Converter::convertScalar(ValueId value, TypeId to) {
  const TypeId from = values_.type(value);
  if (!from || types_.isA(from, to))
    return value;
  const std::optional<int64_t> number = values_.number(value);
  switch (types_.kind(to)) {
  case Kind::IntType:
    return number ? values_.integer(*number) : ValueId();
  case Kind::BitType:
    if (values_.is(value, Kind::Bits))
      return types_.width(from) == 1 ? bitOf(value, 0) : ValueId();
    return number && (*number == 0 || *number == 1) ? values_.bit(*number == 1) : ValueId();
  case Kind::BitsType: {
    const uint32_t width = types_.width(to);
    const bool fits = from == types_.bit() ? width == 1
                                           : values_.is(value, Kind::Int) &&
                                                 fitsInBits(values_.intValue(value), width);
    return fits && bits_.clear().addBitsOf(value, 0, width) ? bits_.finish() : ValueId();
  }
  default:
    return {};
  }
}

// A list none of whose elements changes keeps its old type.
[[gnu::noinline]] ValueId Converter::convertList(ValueId list, TypeId to) {
  struct Level {
    ValueId list;
    TypeId to;
    size_t first;
  };
  std::vector<Level> levels = {{list, to, 0}};
  std::vector<ValueId> done;
  ankerl::unordered_dense::map<uint64_t, ValueId> inner;
  const auto keyFor = [](ValueId value, TypeId type) {
    return uint64_t{value.raw} << 32 | type.raw;
  };
  for (;;) {
    const Level level = levels.back();
    const ValueSpan elements = values_.words(level.list);
    const ValueSpan converted = ValueSpan(done).subspan(level.first);
    if (converted.size() == elements.size()) {
      const ValueId result = std::ranges::equal(elements, converted)
                                 ? level.list
                                 : values_.node(Kind::List, level.to, converted);
      levels.pop_back();
      if (levels.empty())
        return result;
      inner.emplace(keyFor(level.list, level.to), result);
      done.resize(level.first);
      done.push_back(result);
      continue;
    }
    values_.budget().charge(1);
    const ValueId element = elements[converted.size()];
    const TypeId wanted = types_.element(level.to);
    if (!values_.is(element, Kind::List) || !types_.isList(wanted) ||
        values_.type(element) == wanted) {
      done.push_back(convertScalar(element, wanted));
      if (!done.back())
        return {};
    } else if (const auto known = inner.find(keyFor(element, wanted)); known != inner.end()) {
      done.push_back(known->second);
    } else {
      levels.push_back({element, wanted, done.size()});
    }
  }
}

ValueId Converter::castOther(ValueId value, TypeId to) {
  const TypeId from = values_.type(value);
  if (!from || types_.isA(from, to))
    return value;
  if (const ValueId converted = convert(value, to))
    return converted;
  return types_.converts(from, to) ? values_.node(Kind::Cast, to, {value}) : ValueId();
}

ValueId Converter::forFieldOther(ValueId value, TypeId to) {
  value = cast(value, to);
  if (!value || !types_.isBits(to) || values_.is(value, Kind::Bits))
    return value;
  bits_.clear().addBitsOf(value, 0, types_.width(to));
  return bits_.finish();
}

ValueId Converter::bitOf(ValueId value, uint32_t index) {
  return bits_.clear().addBitsOf(value, index, 1) ? bits_.finishAsBit() : ValueId();
}

ValueId Converter::pickBits(ValueId value, std::span<const uint32_t> positions) {
  const TypeId type = values_.type(value);
  const bool isInt = values_.is(value, Kind::Int) || (isFailed(value) && type == types_.integer());
  if (!isInt && !types_.isBits(type))
    return {};
  const uint32_t width = isInt ? 64 : types_.width(type);
  bits_.clear();
  for (size_t index = 0; index < positions.size();) {
    const uint32_t from = positions[index];
    uint32_t count = 1;
    for (++index; index < positions.size() && positions[index] == from + count; ++index)
      ++count;
    if (from + count > width)
      return {};
    bits_.addBitsOf(value, from, count);
  }
  return bits_.finish();
}

ValueId Converter::replaceBits(ValueId bits, std::span<const uint32_t> positions, ValueId part) {
  struct Piece {
    uint32_t position;
    uint32_t from;
    uint32_t count;
  };
  std::vector<Piece> pieces;
  for (uint32_t index = 0; index < positions.size(); ++index) {
    if (index > 0 && positions[index] == positions[index - 1] + 1)
      ++pieces.back().count;
    else
      pieces.push_back({positions[index], index, 1});
  }
  // Most have one, and a sort that is called often costs V8 milliseconds to optimise.
  if (pieces.size() > 1)
    std::ranges::sort(pieces, {}, &Piece::position);
  bits_.clear();
  for (const Piece piece : pieces) {
    bits_.addBitsOf(bits, bits_.width(), piece.position - bits_.width());
    bits_.addBitsOf(part, piece.from, piece.count);
  }
  bits_.addBitsOf(bits, bits_.width(), types_.width(values_.type(bits)) - bits_.width());
  return bits_.finish();
}

} // namespace dagfold::tablegen
