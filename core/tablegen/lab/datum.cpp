#include "tablegen/lab/datum.h"

#include <cstdint>
#include <string>

#include "tablegen/print/graph.h"
#include "tablegen/values/bits.h"

namespace dagfold::tablegen {
namespace {

inspect::Datum datumOfBits(const Values &values, ValueId bits) {
  inspect::Datum datum{.kind = "bits"};
  for (const Run run : runsOf(values, bits)) {
    for (uint32_t index = 0; index < run.length(); ++index) {
      if (run.isConstant()) {
        datum.text += (run.unset() >> index & 1) != 0 ? '?' : "01"[run.ones() >> index & 1];
        continue;
      }
      datum.text += 'x';
      datum.parts.emplace_back(run.source().raw);
      datum.names.push_back(std::to_string(run.offset() + index));
    }
  }
  return datum;
}

inspect::Datum datumOfParent(const Values &values, ValueId parent) {
  const bool isDag = values.is(parent, Kind::Dag);
  inspect::Datum datum{.kind = isDag ? "dag" : "list"};
  appendNodes(values.children(parent), datum.parts);
  for (size_t index = 0; isDag && index < datum.parts.size(); ++index) {
    const ValueId name = values.dagName(parent, index);
    datum.names.emplace_back(name ? values.text(name) : "");
  }
  return datum;
}

} // namespace

inspect::Datum datumOf(const Values &values, ValueId value) {
  switch (values.kind(value)) {
  case Kind::Unset:
    return {"unset"};
  case Kind::Bit:
    return {"bit", value == values.bit(true) ? "1" : "0"};
  case Kind::Int:
    return {"int", std::to_string(values.intValue(value))};
  case Kind::String:
  case Kind::Code:
    return {"string", std::string(values.text(value))};
  case Kind::Def:
    return {"record", std::string(values.text(values.recordName(value)))};
  case Kind::Bits:
    return datumOfBits(values, value);
  case Kind::List:
  case Kind::Dag:
    return datumOfParent(values, value);
  default:
    return {};
  }
}

} // namespace dagfold::tablegen
