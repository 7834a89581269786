#include "tablegen/lab/assist/symbols.h"

#include <algorithm>
#include <string>

#include "tablegen/lab/items.h"

namespace dagfold::tablegen::assist {

Symbol Symbols::find(Sort sort, std::string_view name) const {
  const ValueId text = world.values.findString(name);
  Symbol symbol = text ? named(sort, text) : Symbol();
  // The world's own copy may move.
  symbol.name = name;
  return symbol;
}

Symbol Symbols::named(Sort sort, ValueId name) const {
  Symbol symbol{.sort = sort, .name = world.values.text(name)};
  const Names &names = world.names;
  if (sort == Sort::Class) {
    if (const ClassId id = names.get(name, role::kClass)) {
      symbol.target = &world.templates[id];
      symbol.type = world.templates[id].type;
      symbol.holder = Made::ofClass(world, id);
    }
  } else if (sort == Sort::Multiclass) {
    if (const MulticlassId id = names.get(name, role::kMulticlass))
      symbol.target = &world.templates[id];
  } else if (sort == Sort::Type) {
    symbol.type = names.get(name, role::kTypeAlias);
  } else {
    symbol.value = names.get(name, sort == Sort::Record ? role::kDef : role::kGlobal);
    symbol.type = symbol.value ? world.values.type(symbol.value) : TypeId();
  }
  if (symbol.target != nullptr)
    symbol.span = symbol.target->span;
  return symbol.span || symbol.type || symbol.value ? symbol : Symbol();
}

Symbol Symbols::field(std::span<const Made> holders, std::string_view name) const {
  if (const ValueId text = holders.empty() ? ValueId() : world.values.findString(name))
    for (const Made &holder : holders)
      if (const std::optional<uint32_t> slot = world.layouts.find(holder.layout, text))
        return {.sort = Sort::Field,
                .name = name,
                .type = world.layouts.fields(holder.layout)[*slot].type,
                .holder = holder};
  return {};
}

Symbol Symbols::parameter(const Template &owner, size_t index) const {
  const Parameter &declared = owner.parameters[index];
  return {Sort::Parameter,       world.sources.text(declared.span),
          declared.type,         declared.span,
          declared.defaultValue, &owner};
}

Symbol Symbols::file(std::string_view name) const {
  FileId found = world.sources.find(name);
  for (const std::string &folder : setup_.includeFolders)
    if (!found)
      found = world.sources.find(std::string(folder)
                                     .append(folder.empty() || folder.ends_with('/') ? "" : "/")
                                     .append(name));
  if (!found)
    return {};
  const uint32_t start = byteOrderMarkLength(world.sources.text(found));
  return {.sort = Sort::File, .name = world.sources.name(found), .span = {found, start, start}};
}

std::vector<Made> Symbols::holdersOf(TypeId type, ValueId value) const {
  std::vector<Made> holders;
  if (value && world.values.is(value, Kind::Def))
    holders.push_back(Made::ofRecord(world, world.values.record(value)));
  else if (world.types.isRecord(type))
    for (const ClassId id : world.types.classes(type))
      holders.push_back(Made::ofClass(world, id));
  return holders;
}

std::vector<Made> Symbols::allClasses() const {
  std::vector<Made> classes(world.templates.classCount());
  for (uint32_t index = 0; index < classes.size(); ++index)
    classes[index] = Made::ofClass(world, ClassId(index + 1));
  return classes;
}

Made Symbols::declarerOf(const Symbol &field) const {
  const ValueId name = world.values.findString(field.name);
  Made declarer = field.holder;
  for (std::span<const ClassId> parents = world.types.parents(declarer.ancestry);
       !parents.empty();) {
    const Made parent = Made::ofClass(world, parents[0]);
    parents = parents.subspan(1);
    if (world.layouts.find(parent.layout, name)) {
      declarer = parent;
      parents = world.types.parents(parent.ancestry);
    }
  }
  return declarer;
}

std::vector<Span> Symbols::definitionsOf(const Symbol &symbol) const {
  const Origins &origins = world.origins;
  std::vector<Span> spans;
  if (symbol.span) {
    spans.push_back(symbol.span);
  } else if (symbol.sort == Sort::Record) {
    const Origin origin = world.records.of(symbol.value).origin;
    for (ChainId chain = origin.chain; chain; chain = origins.chains[chain].earlier)
      for (ExpansionId id = origins.chains[chain].expansion; id; id = origins.expansions[id].outer)
        if (origins.expansions[id].cause == Expansion::Cause::Defm)
          spans.push_back(statementOf(world.transcript, origins.expansions[id].clause)[0].span);
    if (origin.definition)
      spans.push_back(origins.definitions[origin.definition].name);
  } else if (const DefinitionId owner = symbol.sort == Sort::Field
                                            ? declarerOf(symbol).origin.definition
                                            : DefinitionId()) {
    for (const Clause &clause : statementOf(world.transcript, origins.definitions[owner].start)) {
      if (clause.kind != Clause::Kind::Declaration || world.values.text(clause.name) != symbol.name)
        continue;
      // The name is the last thing before the value.
      Span head = clause.span;
      if (head.contains(clause.operand.span))
        head.byteEnd = clause.operand.span.byteBegin;
      if (const size_t at = world.sources.text(head).rfind(symbol.name); at != std::string::npos) {
        head.byteBegin += static_cast<uint32_t>(at);
        head.byteEnd = head.byteBegin + static_cast<uint32_t>(symbol.name.size());
      }
      spans.push_back(head);
      break;
    }
  }
  return spans;
}

std::vector<RecordId> Symbols::recordsMadeAt(Span place) const {
  std::vector<RecordId> records;
  for (const inspect::ItemId item : items_.makerAt(place).items)
    records.emplace_back(numberOf(item));
  return records;
}

const Transcript::Reading *Symbols::readingAround(Span span) {
  const Readings all(world.transcript.readings.begin(), world.transcript.readings.end());
  if (stretches_.empty())
    for (size_t first = 0, next = 1; next <= all.size(); ++next)
      if (next == all.size() || all[next].span.file != all[first].span.file ||
          all[next].span.byteEnd < all[next - 1].span.byteEnd) {
        stretches_.push_back(all.subspan(first, next - first));
        first = next;
      }
  for (const Readings stretch : stretches_) {
    if (stretch[0].span.file != span.file)
      continue;
    // A value comes after its parts, so the first that fits is the smallest. Between the two stand
    // only the parts that follow the span.
    constexpr ptrdiff_t kMostParts = 5000;
    const auto first = std::ranges::partition_point(
        stretch, [&](const Transcript::Reading &read) { return read.span.byteEnd < span.byteEnd; });
    for (auto read = first; read != stretch.end() && read - first < kMostParts; ++read)
      if (read->span.contains(span))
        return &*read;
  }
  return nullptr;
}

} // namespace dagfold::tablegen::assist
