#include "tablegen/values/bits.h"

#include <algorithm>
#include <bit>

namespace dagfold::tablegen {

BitsBuilder &BitsBuilder::clear() {
  runs_.truncate(0);
  width_ = flags_ = waitsFor_ = 0;
  failed_ = {};
  return *this;
}

void BitsBuilder::add(Run run) {
  if (run.isConstant()) {
    addConstant(run);
    return;
  }
  width_ += run.length();
  if (isFailed(run.source()) && !failed_)
    failed_ = run.source();
  flags_ |= kOpen;
  waitsFor_ |= values_.waitsFor(run.source());
  if (run.form() == Run::Form::Whole && becomesSlice(values_.kind(run.source())))
    waitsFor_ |= waits::kAnyPass;
  if (!runs_.empty() && run.form() == Run::Form::Slice) {
    Run &last = runs_.back();
    if (last.form() == Run::Form::Slice && last.source() == run.source() &&
        last.offset() + last.length() == run.offset()) {
      last = Run::slice(last.source(), last.offset(), last.length() + run.length());
      return;
    }
  }
  runs_.push(run);
}

void BitsBuilder::addNumber(int64_t number, uint32_t count) {
  for (uint32_t done = 0; done < count; done += Run::kConstantBits) {
    const auto ones = static_cast<uint32_t>(done < 64 ? static_cast<uint64_t>(number) >> done : 0);
    add(Run::constant(Run::kConstantBits, ones, 0)
            .part(0, std::min(count - done, Run::kConstantBits)));
  }
}

void BitsBuilder::addKeeping(Run run, const Run *keep, uint32_t position) {
  if (keep == nullptr || !run.isConstant() || run.unset() == 0) {
    add(run);
    return;
  }
  for (uint32_t index = 0; index < run.length();) {
    const uint32_t rest = run.unset() >> index;
    const bool isUnset = (rest & 1) != 0;
    const auto alike = static_cast<uint32_t>(std::countr_zero(isUnset ? ~rest : rest));
    const uint32_t count = std::min(alike, run.length() - index);
    add(isUnset ? keep->part(position + index, count) : run.part(index, count));
    index += count;
  }
}

bool BitsBuilder::addAnyBits(ValueId value, uint32_t from, uint32_t count, const Run *keep) {
  const auto repeat = [&](Run bit) {
    for (uint32_t index = 0; index < count; ++index)
      addKeeping(bit, keep, index);
    return true;
  };
  switch (values_.kind(value)) {
  case Kind::Bit:
    return repeat(Run::constant(1, value == values_.bit(true) ? 1 : 0, 0));
  case Kind::Unset:
    for (uint32_t done = 0; done < count; done += Run::kConstantBits)
      addKeeping(Run::constant(Run::kConstantBits, 0, ~0U)
                     .part(0, std::min(count - done, Run::kConstantBits)),
                 keep, done);
    return true;
  case Kind::Int:
    addNumber(from < 64
                  ? static_cast<int64_t>(static_cast<uint64_t>(values_.intValue(value)) >> from)
                  : 0,
              count);
    return true;
  case Kind::Bits: {
    uint32_t done = 0;
    const std::span<const Run> runs = runsOf(values_, value);
    values_.budget().charge(runs.size() / 8);
    for (const Run run : runs) {
      if (done == count)
        break;
      if (from >= run.length()) {
        from -= run.length();
        continue;
      }
      const uint32_t taken = std::min(run.length() - from, count - done);
      addKeeping(run.part(from, taken), keep, done);
      done += taken;
      from = 0;
    }
    return done == count;
  }
  case Kind::BitOf:
    return repeat(Run::slice(values_.words(value)[1], values_.rawWords(value)[0], 1));
  case Kind::String:
  case Kind::Code:
  case Kind::List:
  case Kind::Dag:
  case Kind::Def:
    return false;
  default:
    if (values_.type(value) == values_.types().bit())
      return repeat(Run::whole(value));
    if (count > 0)
      add(Run::slice(value, from, count));
    return true;
  }
}

ValueId BitsBuilder::finish() {
  if (failed_)
    return values_.failure(values_.failureOf(failed_), values_.types().bits(width_));
  return values_.bits(width_,
                      {reinterpret_cast<const uint32_t *>(runs_.begin()), size_t{runs_.size()} * 3},
                      flags_, waitsFor_);
}

ValueId BitsBuilder::finishAsBit() {
  const Run run = runs_[0];
  if (run.isConstant())
    return run.unset() != 0 ? values_.unset() : values_.bit(run.ones() != 0);
  if (run.form() == Run::Form::Whole)
    return run.source();
  return values_.node(Kind::BitOf, values_.types().bit(), {ValueId(run.offset()), run.source()});
}

} // namespace dagfold::tablegen
