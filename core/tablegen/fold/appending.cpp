#include "tablegen/fold/appending.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "tablegen/fold/operators.h"
#include "tablegen/values/bits.h"

namespace dagfold::tablegen {
namespace {

/// Finds how a body uses its total, and rewrites the parts that ask for its size.
class TotalUses {
public:
  enum class Use : uint8_t { None, Carries, Reads };
  struct Part {
    ValueId value;
    Use use = Use::None;
  };

  TotalUses(World &world, ValueId totalName)
      : world_(world), values_(world.values), totalName_(totalName),
        totalBit_(world.names.waitBit(totalName)) {}

  Part examine(ValueId value, uint32_t depth) {
    if ((values_.waitsFor(value) & totalBit_) == 0)
      return {value};
    if (values_.is(value, Kind::Variable))
      return {value, isTotal(value) ? Use::Carries : Use::None};
    if (++visits_ > kMostVisits || depth > kMostDepth)
      return {value, Use::Reads};
    values_.budget().charge(1 + values_.words(value).size() / 8);
    const ValueId question = aboutSize(value);
    return question ? Part{question} : examineParts(value, depth);
  }

  ValueId sizeName;

private:
  static constexpr uint32_t kMostVisits = 1000;
  static constexpr uint32_t kMostDepth = 64;

  [[nodiscard]] bool isTotal(ValueId value) const {
    return values_.is(value, Kind::Variable) && values_.name(value) == totalName_;
  }

  Part examineParts(ValueId value, uint32_t depth) {
    const Kind kind = values_.kind(value);
    std::vector<ValueId> parts;
    forEachPart(values_, value, [&](ValueId part) { parts.push_back(part); });
    uint32_t carriers = 0;
    bool isChanged = false;
    for (ValueId &part : parts) {
      const Part found = examine(part, depth + 1);
      const bool mayCarry =
          isJoin(kind) ? carriers == 0 : kind == Kind::If && &part != parts.data();
      if (found.use == Use::Reads || (found.use == Use::Carries && !mayCarry))
        return {value, Use::Reads};
      carriers += found.use == Use::Carries ? 1 : 0;
      isChanged |= std::exchange(part, found.value) != found.value;
    }
    // A binder may have a variable of the total's name, and bits are not made of their parts alone.
    if (isChanged && (isBinder(kind) || kind == Kind::Bits))
      return {value, Use::Reads};
    if (isChanged) {
      const ValueSpan labels = values_.words(value).first(labelCount(kind));
      parts.insert(parts.begin(), labels.begin(), labels.end());
      value = replace(value, kind, parts);
    }
    return {value, carriers > 0 ? Use::Carries : Use::None};
  }

  /// If the value only asks for the total's size, the same question of the size variable.
  ValueId aboutSize(ValueId value) {
    const Kind kind = values_.kind(value);
    const ValueSpan operands = values_.children(value);
    if (!isOperator(kind) || operands.size() > 2 ||
        std::ranges::none_of(operands, [&](ValueId operand) { return isTotal(operand); }))
      return {};
    if (kind == Kind::Size)
      return size();
    if (kind == Kind::Empty)
      return replace(value, *findOperator("not"), {size()});
    const auto isBlank = [&](ValueId other) {
      return values_.isText(other) && values_.text(other).empty();
    };
    if ((kind == Kind::Eq || kind == findOperator("ne")) && std::ranges::any_of(operands, isBlank))
      return replace(value, kind, {size(), values_.integer(0)});
    return {};
  }

  // No program can write this name.
  ValueId size() {
    sizeName = values_.string("!size(" + std::string(values_.text(totalName_)) + ")");
    return values_.variable(sizeName, world_.types.integer(), world_.names.waitBit(sizeName), 1);
  }

  ValueId replace(ValueId written, Kind kind, const std::vector<ValueId> &words) {
    const SiteId site = values_.currentSite();
    values_.setCurrentSite(values_.site(written));
    const ValueId made = values_.node(kind, values_.type(written), words);
    values_.setCurrentSite(site);
    return made;
  }

  World &world_;
  Values &values_;
  ValueId totalName_;
  uint32_t totalBit_;
  uint32_t visits_ = 0;
};

} // namespace

[[gnu::noinline]] AppendingBody asAppending(World &world, ValueId body, ValueId totalName) {
  TotalUses uses(world, totalName);
  const TotalUses::Part found = uses.examine(body, 0);
  return found.use == TotalUses::Use::Carries ? AppendingBody{found.value, uses.sizeName}
                                              : AppendingBody();
}

} // namespace dagfold::tablegen
