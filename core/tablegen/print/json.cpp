#include "tablegen/print/json.h"

#include <algorithm>
#include <string>
#include <vector>

#include <ankerl/unordered_dense.h>

#include "source/limits.h"
#include "tablegen/print/json_values.h"
#include "tablegen/print/last_line.h"
#include "tablegen/print/listing.h"
#include "tablegen/print/text.h"

namespace dagfold::tablegen {
namespace {

constexpr std::string_view kInstancesKey = "!instanceof";
constexpr std::string_view kVersionKey = "!tablegen_json_version";

/// Writes or measures records. Keys are in bytewise order, so those that start with '!' come first.
template <typename Sink> class JsonPrinter {
public:
  JsonPrinter(const World &world, Sink &out) : world_(world), out_(out), values_(world, out, out) {}

  void print(const Record &record) {
    const std::string_view name = world_.values.text(record.name);
    Keys &keys = keysOf(record.layout);
    putJsonString(out_, name);
    out_.put(record.isAnonymous ? R"(:{"!anonymous":true,)" : R"(:{"!anonymous":false,)");
    out_.put(keys.withKeyword);
    putPlaces(record.origin);
    out_.put(R"(],"!name":)");
    putJsonString(out_, name);
    out_.put(classesOf(record.ancestry).text);
    const ValueSpan fields = world_.records.fields(record);
    for (FieldKey &key : keys.sorted)
      key.last.put(out_, fields[key.slot], [&] {
        out_.put(key.text);
        values_.write(fields[key.slot]);
      });
    out_.put("}");
  }

  /// What a record adds to the lists of instances, which name it once for each of its classes.
  uint64_t instanceBytes(const Record &record) {
    return classesOf(record.ancestry).ids.size() * (world_.values.text(record.name).size() + 3);
  }

  void printInstances(std::span<const Record *const> records) {
    std::vector<std::vector<ValueId>> names(world_.templates.classCount());
    for (const Record *record : records)
      for (const ClassId id : classesOf(record->ancestry).ids)
        names[id.raw - 1].push_back(record->name);
    putJsonString(out_, kInstancesKey);
    out_.put(":{");
    std::string_view separator;
    for (const Class *listed : sortedClasses(world_)) {
      out_.put(std::exchange(separator, ","));
      putJsonString(out_, world_.values.text(listed->name));
      out_.put(":[");
      std::string_view inner;
      for (const ValueId name : names[world_.types.classes(listed->type)[0].raw - 1]) {
        out_.put(std::exchange(inner, ","));
        putJsonString(out_, world_.values.text(name));
      }
      out_.put("]");
    }
    out_.put("}");
  }

private:
  struct FieldKey {
    size_t slot;
    std::string text;
    LastLine last;
  };
  struct Keys {
    std::string withKeyword;
    std::vector<FieldKey> sorted;
  };
  struct Classes {
    std::vector<ClassId> ids;
    std::string text;
  };

  Keys &keysOf(Layout layout) {
    Keys &keys = keys_[uint64_t{layout.list} << 32 | layout.size];
    if (!keys.withKeyword.empty())
      return keys;
    std::string marked;
    for (const FieldInfo field : world_.layouts.fields(layout)) {
      const std::string_view name = world_.values.text(field.name);
      if (field.hasFieldKeyword)
        marked.append(marked.empty() ? "\"" : ",\"").append(name).append("\"");
      keys.sorted.push_back(
          {keys.sorted.size(), std::string(",\"").append(name).append("\":"), {}});
    }
    // The closing quote sorts before any byte of a name, so keys sort as their names do.
    std::ranges::sort(keys.sorted, {}, &FieldKey::text);
    keys.withKeyword = R"("!fields":[)" + marked + R"(],"!locs":[)";
    return keys;
  }

  const Classes &classesOf(AncestryId ancestry) {
    Classes &classes = classes_[ancestry.raw];
    if (!classes.text.empty())
      return classes;
    classes.ids = listedAncestors(world_, ancestry);
    classes.text = R"(,"!superclasses":[)";
    for (const ClassId id : classes.ids)
      classes.text.append(classes.text.ends_with('[') ? "\"" : ",\"")
          .append(world_.types.className(id))
          .append("\"");
    classes.text += ']';
    return classes;
  }

  // The def, then each defm from the inside out. LLVM leaves out a defm whose loop made the record.
  void putPlaces(Origin origin) {
    const Origins &origins = world_.origins;
    places_.clear();
    for (ChainId chain = origin.chain; chain; chain = origins.chains[chain].earlier)
      if (const Expansion &step = origins.expansions[origins.chains[chain].expansion];
          step.cause == Expansion::Cause::Defm)
        places_.push_back(step.span);
    places_.push_back(origins.definitions[origin.definition].name);
    for (size_t index = places_.size(); index-- > 0;) {
      const Span span = places_[index];
      const std::string_view path = world_.sources.name(span.file);
      out_.put("\"");
      Escaping(out_).put(path.substr(path.rfind('/') + 1));
      out_.put(":");
      putNumber(out_, world_.sources.line(span.file, span.byteBegin));
      out_.put(index > 0 ? "\"," : "\"");
    }
  }

  const World &world_;
  Sink &out_;
  WalkerFor<JsonValues<Sink>, Sink> values_;
  ankerl::unordered_dense::map<uint64_t, Keys> keys_;
  ankerl::unordered_dense::map<uint32_t, Classes> classes_;
  std::vector<Span> places_;
};

} // namespace

std::optional<Diagnostic> printJson(const World &world, Output &out) {
  if (auto refusal = refuseAncestors(world))
    return refusal;
  // Records are measured in the order in which they lie in memory.
  Counter counter;
  JsonPrinter measurer(world, counter);
  for (const Record &record : world.records) {
    if (record.state != Record::State::Sound)
      continue;
    measurer.print(record);
    counter.add(measurer.instanceBytes(record));
    if (counter.bytes > limits::kPrintedBytes)
      return refusePrinting(counter, world.origins.definitions[record.origin.definition].name);
  }

  const std::vector<const Record *> records = sortedRecords(world);
  JsonPrinter printer(world, out);
  std::string_view separator = "{";
  auto next = records.begin();
  const auto printBefore = [&](std::optional<std::string_view> key) {
    for (; next != records.end() && (!key || world.values.text((*next)->name) <= *key); ++next) {
      if (world.values.text((*next)->name) == key)
        continue;
      fetchAhead(world, {next, records.end()});
      out.put(std::exchange(separator, ","));
      printer.print(**next);
    }
    out.put(key ? std::exchange(separator, ",") : "}\n");
  };
  printBefore(kInstancesKey);
  printer.printInstances(records);
  printBefore(kVersionKey);
  putJsonString(out, kVersionKey);
  out.put(":1");
  printBefore(std::nullopt);
  return std::nullopt;
}

} // namespace dagfold::tablegen
