#pragma once

#include "tablegen/world.h"

namespace dagfold::tablegen {

constexpr bool isJoin(Kind kind) {
  return kind == Kind::StrConcat || kind == Kind::ListConcat || kind == Kind::Con;
}

/// The body of a `!foldl` that can run without its total: it gives the total with parts joined to
/// either end, or another value altogether.
struct AppendingBody {
  /// None if the body needs more of the total than its size.
  ValueId body;
  /// Where the written body asks for that size, this one has a variable of this name.
  ValueId sizeName;
};

AppendingBody asAppending(World &world, ValueId body, ValueId totalName);

} // namespace dagfold::tablegen
