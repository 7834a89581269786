#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;

struct SourceFile {
  std::string name;
  std::string text;
};

struct Progress {
  bool done = false;
  double work = 0;
  uint32_t recordCount = 0;
};

/// Starts a run. Files that are not named keep their text; the first file ever given is the main
/// one.
void edit(Engine &engine, std::vector<SourceFile> files, double workLimit) {
  inspect::Lab &lab = engine.change();
  lab.setWorkLimit(static_cast<uint64_t>(workLimit));
  for (SourceFile &file : files)
    lab.setFile(file.name, std::move(file.text));
}

Progress advance(Engine &engine, double steps) {
  inspect::Lab &lab = engine.change();
  const bool done = lab.advance(static_cast<uint64_t>(steps));
  return {.done = done, .work = static_cast<double>(lab.work()), .recordCount = lab.recordCount()};
}

} // namespace

void bindRun(const EngineClass &engine) {
  value_object<SourceFile>("SourceFile")
      .field("name", &SourceFile::name)
      .field("text", &SourceFile::text);
  register_type<std::vector<SourceFile>>("SourceFile[]");
  value_object<Progress>("Progress")
      .field("done", &Progress::done)
      .field("work", &Progress::work)
      .field("recordCount", &Progress::recordCount);
  engine.function("edit(files, workLimit)", &edit).function("advance(steps)", &advance);
}

} // namespace dagfold::wasm
