#include <memory>
#include <string>
#include <vector>

#include "engine.h"
#include "modules/lab_named.h"

namespace dagfold::wasm {

// The features. Each is defined in the file of its name.
void bindRun(const EngineClass &engine);
void bindSummary(const EngineClass &engine);
void bindListing(const EngineClass &engine);
void bindValue(const EngineClass &engine);
void bindPrintout(const EngineClass &engine);
void bindGraph(const EngineClass &engine);
void bindExplaining(const EngineClass &engine);
void bindTable(const EngineClass &engine);
void bindAssisting(const EngineClass &engine);
void bindHomework(const EngineClass &engine);
void bindQuerying(const EngineClass &engine);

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
