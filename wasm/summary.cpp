#include <vector>

#include "engine.h"
#include "inspect/summary.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

Summary summary(Engine &engine) { return summarise(engine.lab(), engine.keys(), engine.places()); }

} // namespace

void bindSummary(const EngineClass &engine) {
  value_object<Place>("Place")
      .field("file", &Place::file)
      .field("line", &Place::line)
      .field("column", &Place::column)
      .field("utf16Begin", &Place::utf16Begin)
      .field("utf16End", &Place::utf16End);
  value_object<Remark>("Remark").field("place", &Remark::place).field("text", &Remark::text);
  register_type<std::vector<Remark>>("Remark[]");
  value_object<Problem>("Problem")
      .field("severity", &Problem::severity)
      .field("code", &Problem::code)
      .field("place", &Problem::place)
      .field("message", &Problem::message)
      .field("notes", &Problem::notes);
  register_type<std::vector<Problem>>("Problem[]");
  value_object<SwitchView>("Switch")
      .field("name", &SwitchView::name)
      .field("label", &SwitchView::label)
      .field("help", &SwitchView::help)
      .field("isOnByDefault", &SwitchView::isOnByDefault);
  register_type<std::vector<SwitchView>>("Switch[]");
  value_object<Summary>("Summary")
      .field("lineCount", &Summary::lineCount)
      .field("headline", &Summary::headline)
      .field("switches", &Summary::switches)
      .field("expressionCount", &Summary::expressionCount)
      .field("recordCount", &Summary::recordCount)
      .field("classCount", &Summary::classCount)
      .field("includedCount", &Summary::includedCount)
      .field("dumpCount", &Summary::dumpCount)
      .field("errorCount", &Summary::errorCount)
      .field("problems", &Summary::problems)
      .field("hiddenProblems", &Summary::hiddenProblems)
      .field("values", &Summary::values);
  engine.function("summary", &summary);
}

} // namespace dagfold::wasm
