#include <memory>
#include <string>
#include <vector>

#include "engine.h"
#include "modules/lab_named.h"

namespace dagfold::wasm {

EMSCRIPTEN_BINDINGS(dagfold) {
  emscripten::register_type<std::vector<std::string>>("string[]");
  const EngineClass engine("Engine");
  engine.constructor(
      +[](const std::string &lab) { return std::make_unique<Engine>(labNamed(lab)); });
  bindRun(engine);
  bindSummary(engine);
  bindListing(engine);
  bindValue(engine);
  bindPrintout(engine);
  bindGraph(engine);
  bindExplaining(engine);
  bindTable(engine);
  bindAssisting(engine);
  bindHomework(engine);
  bindQuerying(engine);
}

} // namespace dagfold::wasm
