#include "inspect/summary.h"

#include <algorithm>
#include <array>
#include <utility>

#include "inspect/run.h"

namespace dagfold::inspect {
namespace {

const char *nameOf(Severity severity) {
  if (severity == Severity::Error)
    return "error";
  return severity == Severity::Warning ? "warning" : "note";
}

void addProblems(Summary &summary, std::span<const Diagnostic> diagnostics, Places &places) {
  std::array<uint32_t, 3> counts{};
  for (const Diagnostic &diagnostic : diagnostics)
    ++counts[static_cast<size_t>(diagnostic.severity)];
  summary.errorCount = counts[static_cast<size_t>(Severity::Error)];
  summary.dumpCount = counts[static_cast<size_t>(Severity::Note)];
  // Each count becomes the room for that severity.
  for (uint32_t left = kMaxProblems; uint32_t &count : counts)
    left -= count = std::min(count, left);
  for (const Diagnostic &diagnostic : diagnostics) {
    uint32_t &room = counts[static_cast<size_t>(diagnostic.severity)];
    if (room == 0) {
      summary.hiddenProblems += diagnostic.severity == Severity::Note ? 0 : 1;
      continue;
    }
    --room;
    summary.problems.push_back(problemOf(diagnostic, places));
  }
}

} // namespace

Problem problemOf(const Diagnostic &diagnostic, Places &places) {
  std::vector<Remark> notes;
  notes.reserve(diagnostic.notes.size());
  for (const Note &note : diagnostic.notes)
    notes.push_back({.place = places.of(note.span), .text = note.message});
  return {.severity = nameOf(diagnostic.severity),
          .code = std::string(diagnostic.code),
          .place = places.of(diagnostic.span),
          .message = diagnostic.message,
          .notes = std::move(notes)};
}

Summary summarise(const Lab &lab, const ItemKeys &keys, Places &places) {
  Summary summary;
  addProblems(summary, lab.diagnostics(), places);
  if (const Language *language = lab.language())
    for (const auto &[name, label, help, isOn] : language->switches)
      summary.switches.push_back({std::string(name), std::string(label), std::string(help), isOn});
  if (const Run *run = lab.run())
    summary.headline = run->headline();
  summary.includedCount =
      static_cast<uint32_t>(lab.items().list({.withIncluded = true}).size() - keys.own().size());
  for (const ItemId id : keys.own()) {
    switch (lab.items().kind(id)) {
    case ItemKind::Line:
      ++summary.lineCount;
      break;
    case ItemKind::Record:
      ++summary.recordCount;
      break;
    case ItemKind::Class:
      ++summary.classCount;
      break;
    case ItemKind::Expression:
      if (++summary.expressionCount <= kMaxValues) {
        Item item = lab.items().item(id);
        summary.values.push_back({.place = places.of(item.span), .text = std::move(item.title)});
      }
      break;
    }
  }
  return summary;
}

} // namespace dagfold::inspect
