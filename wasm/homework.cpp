#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "homework/exercise.h"
#include "modules/lab_named.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using homework::Exercise;
using homework::Finding;
using homework::Requirement;
using homework::Verdict;

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadGivenFile);

/// It runs labs of its own, and leaves the engine's run as it is.
Verdict checkAnswer(Engine & /*engine*/, const Exercise &exercise, const std::string &text,
                    const std::string &lab, inspect::Setup setup, const ReadGivenFile &read) {
  return homework::check(exercise, text,
                         {.makeLab = [&lab] { return labNamed(lab); },
                          .setup = std::move(setup),
                          .read =
                              [&read](const std::string &path) {
                                const val bytes = read(path);
                                return bytes.isUndefined() ? std::nullopt
                                                           : std::optional(bytes.as<std::string>());
                              }});
}

} // namespace

void bindHomework(const EngineClass &engine) {
  register_type<ReadGivenFile>("(path: string) => Uint8Array | undefined");
  value_object<Requirement>("Requirement")
      .field("kind", &Requirement::kind)
      .field("of", &Requirement::of)
      .field("text", &Requirement::text);
  register_type<std::vector<Requirement>>("Requirement[]");
  value_object<Exercise>("Exercise")
      .field("before", &Exercise::before)
      .field("start", &Exercise::start)
      .field("after", &Exercise::after)
      .field("requirements", &Exercise::requirements);
  value_object<Finding>("Finding")
      .field("fault", &Finding::fault)
      .field("found", &Finding::found)
      .field("isFromGap", &Finding::isFromGap);
  register_type<std::vector<Finding>>("Finding[]");
  value_object<Verdict>("Verdict")
      .field("fault", &Verdict::fault)
      .field("findings", &Verdict::findings);
  engine.function("checkAnswer(exercise, text, lab, setup, read)", &checkAnswer);
}

} // namespace dagfold::wasm
