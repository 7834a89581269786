#include "tablegen/records/layouts.h"

#include <array>
#include <bit>

namespace dagfold::tablegen {

void Layouts::List::append(FieldInfo field) {
  fields.push_back(field);
  size_t indexed = fields.size() - 1;
  if (fields.size() * 3 > index.size() * 2) {
    index.assign(std::bit_ceil(fields.size() * 3 / 2 + 4), 0);
    indexed = 0;
  }
  for (; indexed < fields.size(); ++indexed)
    index[probe(fields[indexed].name)] = static_cast<uint32_t>(indexed + 1);
}

Layout Layouts::with(Layout layout, FieldInfo field) {
  List &list = lists_[layout.list];
  if (layout.size == list.fields.size()) {
    list.append(field);
    appended_.push(layout.list);
    ++fieldCount_;
  }
  if (list.fields[layout.size] == field)
    return {layout.list, layout.size + 1};

  const std::array words = {layout.list, layout.size, field.name.raw, field.type.raw};
  const Key key = keyOf(Kind::LayoutFork, field.hasFieldKeyword ? 1 : 0, words);
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return {interner_.note(place.id, 0), layout.size + 1};

  List fork;
  fork.fields.reserve(layout.size + 8);
  fork.fields.assign(list.fields.begin(), list.fields.begin() + layout.size);
  fork.append(field);
  fieldCount_ += layout.size + 1;
  const auto forked = static_cast<uint32_t>(lists_.size());
  lists_.push_back(std::move(fork));
  interner_.setNote(interner_.insert(place, key, 1), 0, forked);
  return {forked, layout.size + 1};
}

Layouts::Merge Layouts::merge(Layout base, Layout added) {
  const std::array words = {base.list, base.size, added.list, added.size};
  const Key key = keyOf(Kind::LayoutMerge, 0, words);
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return {{interner_.note(place.id, 0), interner_.note(place.id, 1)}, place.id};

  const uint32_t node = interner_.insert(place, key, 2 + added.size);
  for (uint32_t index = 0; index < added.size; ++index) {
    const FieldInfo field = fields(added)[index];
    const uint32_t slot = find(base, field.name).value_or(base.size);
    if (slot == base.size)
      base = with(base, field);
    interner_.setNote(node, 2 + index, slot);
  }
  interner_.setNote(node, 0, base.list);
  interner_.setNote(node, 1, base.size);
  return {base, node};
}

void Layouts::rollBack(Mark mark) {
  while (appended_.size() > mark.appended) {
    List &list = lists_[appended_.pop()];
    list.index[list.probe(list.fields.back().name)] = 0;
    list.fields.pop_back();
    --fieldCount_;
  }
  for (; lists_.size() > mark.lists; lists_.pop_back())
    fieldCount_ -= static_cast<uint32_t>(lists_.back().fields.size());
}

} // namespace dagfold::tablegen
