#pragma once

#include <string>
#include <vector>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// What was being made when something went wrong.
struct Setting {
  /// The place to blame when nothing closer is known.
  Span span;
  ChainId chain;
  const Draft *draft = nullptr;
};

Setting settingOf(const World &world, const Draft &draft);

/// The `defm`s and loops that a chain went through, innermost first.
std::vector<Note> chainNotes(World &world, ChainId chain);

/// Reports poison that has landed, at the operator that failed, with the way that led there.
void reportFailure(World &world, ValueId failed, const Setting &setting);

/// Reports that `subject`, such as "field 'x' of 'A'", is still open after the final pass, and why.
void reportUnresolved(World &world, ValueId value, const std::string &subject,
                      const Setting &setting);

/// A chain's expansions, innermost first.
std::vector<const Expansion *> expansionsOf(const Origins &origins, ChainId chain);

} // namespace dagfold::tablegen
