#include "seldag/name_table.h"

#include <charconv>
#include <optional>
#include <string>

namespace dagfold::seldag {
namespace {

/// The N of `tN`. `t07` is another name than `t7`, so it has none.
std::optional<uint32_t> numberIn(std::string_view name) {
  if (name.size() < 2 || name[0] != 't' || (name[1] == '0' && name.size() > 2))
    return std::nullopt;
  uint32_t number = 0;
  const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), number);
  return error == std::errc() && end == name.data() + name.size() ? std::optional(number)
                                                                  : std::nullopt;
}

} // namespace

NameTable::NameTable(size_t sourceBytes) : mostNumbered_(1024 + sourceBytes / 8) { beginScope(); }

NameId NameTable::intern(std::string_view name, NameId fresh) {
  const uint32_t scope = scopeStarts_.size() - 1;
  if (const std::optional<uint32_t> number = numberIn(name); number && isIndexed(scope, *number)) {
    const uint32_t index = scopeStarts_[scope] + *number;
    while (numbered_.size() <= index)
      numbered_.push({});
    NameId &known = numbered_[index];
    return known = known ? known : fresh;
  }
  const uint32_t entry = others_.getOrInsert(keyOf(scope, name), 1);
  if (others_.note(entry, 0) == 0)
    others_.setNote(entry, 0, fresh.raw);
  return NameId(others_.note(entry, 0));
}

NameId NameTable::findNumbered(uint32_t scope, uint32_t number) {
  if (isIndexed(scope, number)) {
    const uint32_t index = scopeStarts_[scope] + number;
    const uint32_t end =
        scope + 1 < scopeStarts_.size() ? scopeStarts_[scope + 1] : numbered_.size();
    return index < end ? numbered_[index] : NameId();
  }
  const uint32_t entry =
      others_.find(keyOf(scope, std::string("t").append(std::to_string(number)))).id;
  return entry != 0 ? NameId(others_.note(entry, 0)) : NameId();
}

} // namespace dagfold::seldag
