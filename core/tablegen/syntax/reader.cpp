#include "tablegen/syntax/reader.h"

#include <fmt/format.h>

#include "source/utf8.h"
#include "tablegen/syntax/slips.h"

namespace dagfold::tablegen {

Name Reader::expectName(std::string_view what) {
  const Name name{token().text, span()};
  expect(Tok::Identifier, what);
  return name;
}

uint32_t Reader::indentAt(Span place) const {
  constexpr uint32_t kTabWidth = 8;
  constexpr size_t kDeepestIndent = 200;
  const std::string_view start =
      world_.sources.text(world_.sources.lineAround(place.file, place.byteBegin))
          .substr(0, kDeepestIndent);
  uint32_t width = 0;
  for (const char blank : start.substr(0, start.find_first_not_of(" \t")))
    width += blank == '\t' ? kTabWidth : 1;
  return width;
}

void Reader::complain(std::string_view what, Note note) {
  // Whatever swallowed the rest of the file has been blamed already.
  const std::span<const Diagnostic> earlier = world_.reporter.all();
  if (at(Tok::Error) ||
      (at(Tok::End) && !earlier.empty() && earlier.back().code.starts_with("open-")))
    return;

  // What is missing at the end of a line belongs there, not to the line that follows.
  const Span last = previousSpan();
  const bool wantsSemicolon = what.starts_with("';'");
  if (last && (at(Tok::End) || (wantsSemicolon && at(Tok::RightBrace)) ||
               (token().startsLine && (what.starts_with('\'') || startsOuterStatement(kind()))))) {
    world_.reporter.error(
        wantsSemicolon ? "missing-semicolon" : "expected", {last.file, last.byteEnd, last.byteEnd},
        fmt::format("expected {}{}", what, at(Tok::End) ? ", but the file ends" : ""),
        note.span ? std::vector{std::move(note)} : std::vector<Note>());
    return;
  }

  std::vector<Note> notes;
  if (!note.message.empty())
    notes.push_back(std::move(note));
  const std::string_view hint =
      hintForToken(previousKind(), kind(),
                   std::string_view(world_.sources.text(span().file)).substr(span().byteBegin));
  if (!hint.empty() && (notes.empty() || notes[0].span))
    notes.push_back({{}, std::string(hint)});
  std::string_view found = world_.sources.text(span());
  found = found.substr(0, std::min(found.find_first_of("\r\n"), characterStart(found, 40)));
  world_.reporter.error("expected", span(),
                        fmt::format("expected {}, but found {}'{}'", what,
                                    isKeyword(kind()) ? "the keyword " : "", found),
                        std::move(notes));
}

void Reader::refuse(std::string_view what, Note note) {
  complain(what, std::move(note));
  throw Abandon{};
}

void Reader::refuseUnclosed(std::string_view what, Span opening) {
  refuse(what, {opening, "the bracket opens here"});
}

void Reader::refuseNesting() const {
  throw LimitReached{
      "limit-nesting",
      fmt::format("this is nested past the limit of {} levels", withCommas(limits::kNesting)),
      span()};
}

} // namespace dagfold::tablegen
