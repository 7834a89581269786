#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "inspect/lab.h"
#include "inspect/picture.h"
#include "inspect/telling.h"

namespace dagfold {

/// Asks a finished lab for the steps, the reasons and the producers of its first few results.
inline std::string explainLab(const inspect::Lab &lab, size_t mostSubjects) {
  constexpr uint32_t kMostPictures = 40;
  std::vector<inspect::Subject> subjects;
  for (const inspect::ItemId item : lab.items().list({})) {
    subjects.push_back({item});
    if (lab.items().kind(item) == inspect::ItemKind::Expression)
      continue;
    for (uint32_t field = 0; field < lab.items().fieldCount(item); ++field) {
      subjects.push_back({item, field});
      if (const uint32_t width = lab.items().bits(item, field, 0).width; width > 0)
        subjects.push_back({item, field, width / 2});
    }
  }
  subjects.resize(std::min(subjects.size(), mostSubjects));

  std::string text;
  Output out([&text](std::string_view bytes) { text += bytes; });
  for (const inspect::Subject &subject : subjects)
    out.put(inspect::tell(lab.explainer().explain(subject), lab.sources()));
  inspect::NodeId marked;
  for (const auto &trace : lab.explainer().trace(subjects)) {
    inspect::tell(*trace, lab.sources(), out);
    for (uint32_t index = 0; index < std::min(trace->size(), kMostPictures); ++index) {
      const inspect::StepGraph graph = trace->graph(index);
      out.put(inspect::Scene(*graph.source, graph.roots).sharing().treeNodes);
      marked = graph.marked ? graph.marked : marked;
    }
  }
  if (marked)
    out.put(std::to_string(lab.explainer().producersOf(marked).size()));
  out.flush();
  return text;
}

} // namespace dagfold
