#include "block/aliases.h"

#include <algorithm>
#include <utility>

namespace dagfold::block {

Address addressOf(const Dag &dag, ValueId index) {
  const Value &value = dag[index];
  if (value.kind == Kind::Constant)
    return {{}, static_cast<uint64_t>(value.constant)};
  if (value.kind != Kind::Operation || (value.op != Op::Add && value.op != Op::Subtract))
    return {index};
  if (const std::optional<int64_t> right = dag.constantOf(value.right)) {
    const auto offset = static_cast<uint64_t>(*right);
    return {value.left, value.op == Op::Add ? offset : 0 - offset};
  }
  const std::optional<int64_t> left = dag.constantOf(value.left);
  return left && value.op == Op::Add ? Address{value.right, static_cast<uint64_t>(*left)}
                                     : Address{index};
}

ValueId Aliases::lastStoreTo(Address address) const {
  if (address.base != base_)
    return lastStore_;
  const auto found = byOffset_.find(address.offset);
  return found != byOffset_.end() && found->second.lastStore ? found->second.lastStore
                                                             : lastOtherStore_;
}

std::vector<ValueId> Aliases::addStore(ValueId store, Address address) {
  std::vector<ValueId> killed;
  const auto kill = [&killed](const Element &element) {
    killed.insert(killed.end(), element.loads.begin(), element.loads.end());
  };
  if (address.base != base_) {
    for (const auto &[offset, element] : std::exchange(byOffset_, {}))
      kill(element);
    base_ = address.base;
    lastOtherStore_ = lastStore_;
  }
  for (const Load &load : std::exchange(recentLoads_, {}))
    (load.address.base == base_ ? byOffset_[load.address.offset].loads : killed)
        .push_back(load.value);
  kill(std::exchange(byOffset_[address.offset], {store}));
  lastStore_ = store;
  std::ranges::sort(killed);
  return killed;
}

} // namespace dagfold::block
