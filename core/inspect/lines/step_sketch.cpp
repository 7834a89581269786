#include "inspect/step_sketch.h"

#include <algorithm>
#include <utility>

#include "inspect/clip.h"

namespace dagfold::inspect {

void StepSketch::addTable(std::string title, std::vector<std::string> columns, uint32_t rowCount,
                          uint32_t focus, const std::function<StepRow(uint32_t row)> &rowAt) {
  constexpr uint32_t kMostRows = 40;
  constexpr size_t kCellBytes = 120;
  if (!wantsTables)
    return;
  const uint32_t count = std::min(rowCount, kMostRows);
  StepTable table{.title = std::move(title),
                  .columns = std::move(columns),
                  .first = std::min(focus - std::min(focus, count / 2), rowCount - count),
                  .rowCount = rowCount,
                  .focus = focus};
  for (uint32_t row = table.first; row < table.first + count; ++row)
    for (std::string &cell : table.rows.emplace_back(rowAt(row)).cells)
      cell = clip(cell, kCellBytes);
  tables.push_back(std::move(table));
}

} // namespace dagfold::inspect
