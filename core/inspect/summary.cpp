#include "inspect/summary.h"

#include <algorithm>
#include <utility>

namespace dagfold::inspect {
namespace {

const char *nameOf(Severity severity) {
  if (severity == Severity::Error)
    return "error";
  return severity == Severity::Warning ? "warning" : "note";
}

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

void addProblems(Summary &summary, std::span<const Diagnostic> diagnostics, Places &places) {
  summary.errorCount = static_cast<uint32_t>(
      std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity));
  uint32_t roomForErrors = std::min(summary.errorCount, kMaxProblems);
  uint32_t roomForOthers = kMaxProblems - roomForErrors;
  for (const Diagnostic &diagnostic : diagnostics) {
    uint32_t &room = diagnostic.severity == Severity::Error ? roomForErrors : roomForOthers;
    if (room == 0) {
      ++summary.hiddenProblems;
      continue;
    }
    --room;
    summary.problems.push_back(problemOf(diagnostic, places));
  }
}

} // namespace

Summary summarise(const Lab &lab, Places &places) {
  Summary summary;
  addProblems(summary, lab.diagnostics(), places);
  for (const ItemId id : lab.items().list({})) {
    switch (lab.items().kind(id)) {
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
