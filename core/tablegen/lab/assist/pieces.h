#pragma once

#include <string_view>
#include <vector>

#include "source/span.h"
#include "tablegen/syntax/token.h"

namespace dagfold::tablegen::assist {

struct Piece {
  Tok kind = Tok::End;
  bool startsLine = true;
  Span span;
  std::string_view text;
};

/// The tokens of one file alone, up to and including `End`. An `include` is a token like any other,
/// and every arm of an `#ifdef` is read.
std::vector<Piece> piecesOf(std::string_view text, FileId file);

} // namespace dagfold::tablegen::assist
