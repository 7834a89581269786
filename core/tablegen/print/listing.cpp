#include "tablegen/print/listing.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

namespace dagfold::tablegen {
namespace {

/// Sorts by the first 16 bytes, held beside the item, and looks at whole names only on a tie.
template <typename Item>
std::vector<const Item *> sortedByName(const World &world, std::vector<const Item *> items) {
  struct Keyed {
    std::array<uint64_t, 2> start;
    std::string_view name;
    const Item *item;
  };
  std::vector<Keyed> keyed;
  keyed.reserve(items.size());
  for (const Item *item : items) {
    const std::string_view name = world.values.text(item->name);
    Keyed &entry = keyed.emplace_back(Keyed{{}, name, item});
    for (size_t index = 0; index < std::min<size_t>(name.size(), 16); ++index)
      entry.start[index / 8] |= uint64_t{static_cast<uint8_t>(name[index])} << (56 - index % 8 * 8);
  }
  std::ranges::sort(keyed, [&](const Keyed &left, const Keyed &right) {
    if (left.start[0] != right.start[0])
      return left.start[0] < right.start[0];
    if (left.start[1] != right.start[1])
      return left.start[1] < right.start[1];
    return left.name < right.name;
  });
  std::ranges::transform(keyed, items.begin(), &Keyed::item);
  return items;
}

} // namespace

std::vector<const Record *> sortedRecords(const World &world) {
  std::vector<const Record *> sound;
  for (const Record &record : world.records)
    if (record.state == Record::State::Sound)
      sound.push_back(&record);
  return sortedByName(world, std::move(sound));
}

void fetchAhead(const World &world, std::span<const Record *const> toCome) {
  // A record has to have arrived before what it points to can be asked for.
  if (toCome.size() <= 8)
    return;
  __builtin_prefetch(toCome[8]);
  __builtin_prefetch(world.interner.words(toCome[4]->name.raw).data());
  const ValueSpan fields = world.records.fields(*toCome[4]);
  for (size_t index = 0; index < std::min<size_t>(fields.size(), 256); index += 16)
    __builtin_prefetch(&fields[index]);
}

std::vector<const Class *> sortedClasses(const World &world) {
  std::vector<const Class *> sound;
  for (uint32_t id = 1; id <= world.templates.classCount(); ++id)
    if (const Class &found = world.templates[ClassId(id)]; !found.body.isBroken)
      sound.push_back(&found);
  return sortedByName(world, std::move(sound));
}

std::optional<Diagnostic> refuseAncestors(const World &world) {
  // The length of each class's list with the class itself; 0 until it is known.
  std::vector<uint64_t> lengths(world.templates.classCount() + 1);
  std::vector<ClassId> waiting;
  const auto lengthOf = [&](AncestryId ancestry) {
    Counter length;
    for (const ClassId parent : world.types.parents(ancestry)) {
      length.add(lengths[parent.raw]);
      if (lengths[parent.raw] == 0)
        waiting.push_back(parent);
    }
    return length.bytes;
  };
  Counter total;
  const auto refuseAfter = [&](AncestryId ancestry, Origin origin) -> std::optional<Diagnostic> {
    for (lengthOf(ancestry); !waiting.empty();) {
      const ClassId next = waiting.back();
      const uint64_t length = lengthOf(world.templates[next].body.ancestry);
      if (waiting.back() == next) {
        lengths[next.raw] = length + 1;
        waiting.pop_back();
      }
    }
    total.add(lengthOf(ancestry));
    if (total.bytes <= limits::kListedAncestors)
      return std::nullopt;
    return Diagnostic{
        Severity::Error,
        "limit-output",
        world.origins.definitions[origin.definition].name,
        fmt::format(
            "printing the ancestors of every record would pass the output limit of {} names",
            withCommas(limits::kListedAncestors)),
        {}};
  };
  for (uint32_t id = 1; id <= world.templates.classCount(); ++id)
    if (const Draft &body = world.templates[ClassId(id)].body;
        auto refusal = refuseAfter(body.ancestry, body.origin))
      return refusal;
  for (const Record &record : world.records)
    if (auto refusal = refuseAfter(record.ancestry, record.origin))
      return refusal;
  return std::nullopt;
}

std::vector<ClassId> listedAncestors(const World &world, AncestryId ancestry) {
  return world.types.ancestors(ancestry, limits::kListedAncestors);
}

std::optional<Diagnostic> refusePrinting(const Counter &counter, Span span) {
  if (counter.bytes <= limits::kPrintedBytes)
    return std::nullopt;
  return Diagnostic{Severity::Error,
                    "limit-output",
                    span,
                    fmt::format("printing this would pass the output limit of {} GB",
                                limits::kPrintedBytes >> 30),
                    {{{},
                      "a shared part is stored once but printed wherever it is used; --stats "
                      "counts without printing"}}};
}

} // namespace dagfold::tablegen
