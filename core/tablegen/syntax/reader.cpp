#include "tablegen/syntax/reader.h"

#include <fmt/format.h>

#include "source/utf8.h"

namespace dagfold::tablegen {

Name Reader::expectName(std::string_view what) {
  const Name name{token().text, span()};
  expect(Tok::Identifier, what);
  return name;
}

void Reader::refuse(std::string_view what, Span opening) {
  // Whatever swallowed the rest of the file has been blamed already.
  const std::span<const Diagnostic> earlier = world_.reporter.all();
  if (at(Tok::Error) ||
      (at(Tok::End) && !earlier.empty() && earlier.back().code.starts_with("open-")))
    throw Abandon{};

  std::vector<Note> notes;
  if (opening)
    notes.push_back({opening, "the bracket opens here"});
  // What is missing at the end of a line belongs there, not to the line that follows.
  const Span last = previousSpan();
  if (last && (at(Tok::End) ||
               (token().startsLine && (what.starts_with('\'') || startsOuterStatement(kind())))))
    world_.reporter.abandon(
        what.starts_with("';'") ? "missing-semicolon" : "expected",
        {last.file, last.byteEnd, last.byteEnd},
        fmt::format("expected {}{}", what, at(Tok::End) ? ", but the file ends" : ""),
        std::move(notes));

  std::string_view found = world_.sources.text(span());
  found = found.substr(0, std::min(found.find_first_of("\r\n"), characterStart(found, 40)));
  if (at(Tok::Plus) || at(Tok::Minus))
    notes.push_back({{}, "TableGen has no infix arithmetic; write !add(a, b) or !sub(a, b)"});
  world_.reporter.abandon("expected", span(),
                          fmt::format("expected {}, but found {}'{}'", what,
                                      isKeyword(kind()) ? "the keyword " : "", found),
                          std::move(notes));
}

void Reader::refuseNesting() const {
  throw LimitReached{
      "limit-nesting",
      fmt::format("this is nested past the limit of {} levels", withCommas(limits::kNesting)),
      span()};
}

} // namespace dagfold::tablegen
