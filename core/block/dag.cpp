#include "block/dag.h"

namespace dagfold::block {

ValueId Dag::add(const Value &value) {
  values_.push_back(value);
  return ValueId(size());
}

SymbolId Dag::add(const Symbol &symbol) {
  symbols_.push_back(symbol);
  return named_[symbol.name] = SymbolId(static_cast<uint32_t>(symbols_.size()));
}

SymbolId Dag::find(std::string_view name) const {
  const auto found = named_.find(name);
  return found != named_.end() ? found->second : SymbolId();
}

void Dag::assign(SymbolId symbol, ValueId value, Span statement) {
  if (!(*this)[symbol].assignment)
    assigned.push_back(symbol);
  (*this)[symbol].current = value;
  (*this)[symbol].assignment = statement;
  if (!(*this)[value].firstLabel)
    (*this)[value].firstLabel = symbol;
}

std::optional<int64_t> Dag::constantOf(ValueId id) const {
  return id && (*this)[id].kind == Kind::Constant ? std::optional((*this)[id].constant)
                                                  : std::nullopt;
}

uint64_t Dag::bytes() const {
  // The same on every platform, with room for the arrays to double and for the rewriting.
  constexpr uint64_t kBytesEach = 160;
  return kBytesEach * (values_.size() + symbols_.size() + yielded.size());
}

} // namespace dagfold::block
