#pragma once

#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "inspect/dot.h"
#include "inspect/lab.h"
#include "inspect/picture.h"
#include "inspect/run.h"
#include "inspect/selection.h"
#include "inspect/telling.h"

namespace dagfold {

/// Asks a finished lab of lines what the page and the command ask. `choice` picks the places and
/// the steps.
inline std::string describeLines(const inspect::Lab &lab, size_t choice) {
  std::string text;
  Output out([&text](std::string_view bytes) { text += bytes; });
  const inspect::PictureQuery query{
      .view = {.asTree = choice % 2 == 0, .mostNodes = 12, .mostChildren = 4}};
  const std::string &source = lab.sources().text(kMainFile);
  for (const size_t place : {choice, choice >> 12}) {
    const auto at = static_cast<uint32_t>(place % (source.size() + 1));
    inspect::Assistant &assistant = lab.assistant();
    out.put(fmt::format("{} {} {} {} {}\n",
                        assistant.complete("", source.substr(0, at)).offers.size(),
                        assistant.usage("", source.substr(0, at)).has_value(),
                        assistant.describe({kMainFile, at, at}).has_value(),
                        assistant.usesOf({kMainFile, at, at}).count,
                        lab.items().makerAt({kMainFile, at, at}).items.size()));
  }
  if (const inspect::Run *run = lab.run()) {
    run->print(out);
    run->printJson(out);
    out.put(run->headline());
    const auto scene = inspect::sceneOf(lab, inspect::ItemKeys(lab), {});
    inspect::writeDot(scene->source(), scene->roots(), scene->namer(), out);
    out.put(inspect::takePicture(*scene, query).sharing.treeNodes);

    const inspect::Subject whole;
    const auto trace = std::move(lab.explainer().trace({&whole, 1}).front());
    inspect::tell(*trace, lab.sources(), out);
    for (const size_t step : {choice, choice >> 12, size_t{trace->size() - 1}}) {
      const auto index = static_cast<uint32_t>(step % trace->size());
      out.put(std::to_string(trace->step(index).tables.size()));
      const inspect::StepGraph graph = trace->graph(index);
      out.put(inspect::takePicture(inspect::Scene(*graph.source, graph.roots, *graph.labels), query)
                  .sharing.treeNodes);
    }
    if (run->lineCount() > 0) {
      const inspect::Subject line{inspect::itemOfLine(choice % run->lineCount())};
      out.put(inspect::tell(lab.explainer().explain(line), lab.sources()));
    }
  }
  out.flush();
  return text;
}

} // namespace dagfold
