#pragma once

#include <cstdint>

#include "source/span.h"
#include "tablegen/records/draft.h"
#include "tablegen/records/transcript.h"

namespace dagfold::tablegen {

/// Hears what the parser and the evaluator do, while a statement is replayed. It must not change
/// the world. Every `enter` is matched by a `leave`, unless `rollBack` or a limit comes first.
class Observer {
public:
  virtual ~Observer() = default;

  /// The parser has read a value, and folded it as far as it could.
  virtual void read(const Transcript::Reading &reading) = 0;
  /// A declaration or a let has changed a field from `before`. It builds on that value if
  /// `extends`.
  virtual void assign(const Draft &draft, uint32_t slot, ValueId before, Span span,
                      bool extends) = 0;

  /// A pass turns to one of a draft's values: 0 is its name, and then come its fields and checks.
  virtual void enterSlot(const Draft &draft, uint32_t index, bool isFinal) = 0;
  /// A pass turns to an open value that it may change. `isKnown` if it has met the value before.
  virtual void enter(ValueId value, bool isKnown) = 0;
  /// Ends either. A slot's result is what was stored in it.
  virtual void leave(ValueId result) = 0;
  /// A loop takes its next item.
  virtual void round(ValueId variable, ValueId item) = 0;

  /// A recursion that passes the limit is undone, and tried again lazily.
  virtual void beginAttempt() = 0;
  virtual void undoAttempt() = 0;
};

} // namespace dagfold::tablegen
