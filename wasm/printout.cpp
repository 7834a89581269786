#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;

EMSCRIPTEN_DECLARE_VAL_TYPE(ChunkTaker);

/// Hands the printout to `take` in chunks, each a view of the engine's memory, for as long as
/// `take` asks for more. Gives the reason when nothing can be printed.
std::string printout(Engine &engine, bool isJson, const ChunkTaker &take) {
  constexpr size_t kChunkBytes = 1U << 20;
  struct Enough {};
  Output out(
      [&](std::string_view chunk) {
        const auto *bytes = reinterpret_cast<const uint8_t *>(chunk.data());
        if (!take(typed_memory_view(chunk.size(), bytes)).as<bool>())
          throw Enough{};
      },
      kChunkBytes);
  try {
    if (const std::optional<Diagnostic> refusal = engine.lab().items().print(
            isJson ? inspect::Printout::Json : inspect::Printout::Text, out))
      return refusal->message;
    out.flush();
  } catch (const Enough &) {
    return "";
  }
  return "";
}

} // namespace

void bindPrintout(const EngineClass &engine) {
  register_type<ChunkTaker>("(chunk: Uint8Array) => boolean");
  engine.function("printout(isJson, take)", &printout);
}

} // namespace dagfold::wasm
