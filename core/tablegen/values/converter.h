#pragma once

#include <cstdint>
#include <span>

#include "tablegen/values/bits.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

/// Turns values of one type into another. Each method gives none where that is not possible.
class Converter {
public:
  explicit Converter(Values &values) : values_(values), types_(values.types()), bits_(values) {}

  /// Converts what can be converted now.
  ValueId convert(ValueId value, TypeId to);
  /// As `convert`; otherwise, where the types allow it, a `!cast` that waits.
  ValueId cast(ValueId value, TypeId to) {
    return values_.type(value) == to ? value : castOther(value, to);
  }
  /// The value as a field of type `to` holds it: cast, and a `bits` field spelt bit by bit.
  ValueId forField(ValueId value, TypeId to) {
    const bool isReady =
        values_.type(value) == to && (!isOpen(value) || values_.is(value, Kind::Bits));
    return isReady ? value : forFieldOther(value, to);
  }

  /// One bit of any value that has it.
  ValueId bitOf(ValueId value, uint32_t index);
  /// `value{…}`: bit i of the result is bit `positions[i]` of the value.
  ValueId pickBits(ValueId value, std::span<const uint32_t> positions);
  /// `bits`, with bit `positions[i]` replaced by bit i of `part`. The positions differ and are in
  /// range.
  ValueId replaceBits(ValueId bits, std::span<const uint32_t> positions, ValueId part);

  /// A builder for whoever needs one and calls nothing else here meanwhile.
  BitsBuilder &builder() { return bits_.clear(); }

private:
  ValueId castOther(ValueId value, TypeId to);
  ValueId forFieldOther(ValueId value, TypeId to);
  ValueId convertScalar(ValueId value, TypeId to);
  ValueId convertList(ValueId list, TypeId to);

  Values &values_;
  Types &types_;
  BitsBuilder bits_;
};

/// Whether `bits<width>` can hold the number, signed or unsigned.
inline bool fitsInBits(int64_t number, uint32_t width) {
  return width >= 64 || number >> width == 0 || (width > 0 && number >> (width - 1) == -1);
}

} // namespace dagfold::tablegen
