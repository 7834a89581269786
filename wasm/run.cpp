#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "inspect/files.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using inspect::FileUse;
using inspect::Setup;

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadFile);

struct Progress {
  bool done = false;
  double work = 0;
  uint32_t recordCount = 0;
};

void open(Engine &engine, Setup setup, const ReadFile &read) {
  engine.change().open(std::move(setup), [read](const std::string &path) {
    const val bytes = read(path);
    return bytes.isUndefined() ? std::nullopt : std::optional(bytes.as<std::string>());
  });
}

/// Starts a run, after these files have changed.
void edit(Engine &engine, const std::vector<std::string> &paths, double workLimit) {
  inspect::Lab &lab = engine.change();
  lab.setWorkLimit(static_cast<uint64_t>(workLimit));
  for (const std::string &path : paths)
    lab.reread(path);
}

Progress advance(Engine &engine, double steps) {
  inspect::Lab &lab = engine.change();
  const bool done = lab.advance(static_cast<uint64_t>(steps));
  return {.done = done, .work = static_cast<double>(lab.work()), .recordCount = lab.recordCount()};
}

FileUse files(Engine &engine) {
  return inspect::fileUse(engine.lab().sources(), engine.lab().diagnostics());
}

std::vector<std::string> includesIn(Engine &engine, std::string text) {
  return engine.lab().includesIn(std::move(text));
}

} // namespace

void bindRun(const EngineClass &engine) {
  register_type<ReadFile>("(path: string) => Uint8Array | undefined");
  value_object<Setup>("Setup")
      .field("main", &Setup::main)
      .field("includeFolders", &Setup::includeFolders)
      .field("libraryFolders", &Setup::libraryFolders)
      .field("macros", &Setup::macros)
      .field("switches", &Setup::switches);
  value_object<FileUse>("FileUse")
      .field("read", &FileUse::read)
      .field("missing", &FileUse::missing);
  value_object<Progress>("Progress")
      .field("done", &Progress::done)
      .field("work", &Progress::work)
      .field("recordCount", &Progress::recordCount);
  engine.function("open(setup, read)", &open)
      .function("edit(paths, workLimit)", &edit)
      .function("advance(steps)", &advance)
      .function("files", &files)
      .function("includesIn(text)", &includesIn);
}

} // namespace dagfold::wasm
