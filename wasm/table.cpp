#include <cstdint>
#include <optional>
#include <vector>

#include "engine.h"
#include "inspect/table_replay.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

/// The engine's own setup is kept apart, because every other is shown beside it.
struct Replays {
  TableReplay ordinary;
  TableReplay other;
};

std::optional<TableReport> replay(Engine &engine, const TableSetup &setup, const LookupQuery &query,
                                  uint32_t steps) {
  auto &replays = engine.perRun<Replays>();
  return (setup == TableSetup() ? replays.ordinary : replays.other)
      .advance(engine.lab(), setup, query, steps);
}

} // namespace

void bindTable(const EngineClass &engine) {
  register_type<std::vector<double>>("number[]");
  value_object<TableSetup>("TableSetup")
      .field("hash", &TableSetup::hash)
      .field("isTiny", &TableSetup::isTiny);
  value_object<LookupQuery>("LookupQuery")
      .field("first", &LookupQuery::first)
      .field("count", &LookupQuery::count)
      .field("collides", &LookupQuery::collides)
      .field("node", &LookupQuery::node);
  value_object<KeyWord>("KeyWord")
      .field("value", &KeyWord::value)
      .field("meaning", &KeyWord::meaning);
  register_type<std::vector<KeyWord>>("KeyWord[]");
  value_object<Probe>("Probe")
      .field("slot", &Probe::slot)
      .field("hash", &Probe::hash)
      .field("kind", &Probe::kind)
      .field("text", &Probe::text);
  register_type<std::vector<Probe>>("Probe[]");
  value_object<Lookup>("Lookup")
      .field("number", &Lookup::number)
      .field("kind", &Lookup::kind)
      .field("outcome", &Lookup::outcome)
      .field("id", &Lookup::id)
      .field("text", &Lookup::text)
      .field("words", &Lookup::words)
      .field("wordCount", &Lookup::wordCount)
      .field("hash", &Lookup::hash)
      .field("probes", &Lookup::probes)
      .field("probeCount", &Lookup::probeCount)
      .field("size", &Lookup::size)
      .field("capacity", &Lookup::capacity)
      .field("slots", &Lookup::slots)
      .field("firstSlot", &Lookup::firstSlot);
  register_type<std::vector<Lookup>>("Lookup[]");
  value_object<TableMoment>("TableMoment")
      .field("lookups", &TableMoment::lookups)
      .field("requests", &TableMoment::requests)
      .field("unique", &TableMoment::unique)
      .field("size", &TableMoment::size)
      .field("capacity", &TableMoment::capacity);
  register_type<std::vector<TableMoment>>("TableMoment[]");
  value_object<TableFigures>("TableFigures")
      .field("probes", &TableFigures::probes)
      .field("mostProbes", &TableFigures::mostProbes)
      .field("probeCounts", &TableFigures::probeCounts)
      .field("moments", &TableFigures::moments);
  value_object<TableReport>("TableReport")
      .field("verdict", &TableReport::verdict)
      .field("valueCount", &TableReport::valueCount)
      .field("figures", &TableReport::figures)
      .field("lookups", &TableReport::lookups);
  register_optional<TableReport>();
  engine.function("replay(setup, query, steps)", &replay);
}

} // namespace dagfold::wasm
