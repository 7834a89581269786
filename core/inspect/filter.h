#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/digests.h"
#include "inspect/run_view.h"

namespace dagfold::inspect {

/// Chooses items and fields by words, all of which must match. Case is ignored.
///
///     text         a name, class or field name holds it; or an expression's value, line or dump
///     name:text    class:text    field:text
///     Field=value  the field is that number, or its text has that word
///     is:kind      "value", "record", "class", "dump", or "changed" by the last edit
///
/// An item that a word matches by its fields shows those fields only.
class Filter {
public:
  Filter(RunView run, std::string_view words, bool hidesDefaults);

  bool passes(ItemId item);
  [[nodiscard]] bool passesDump(std::string_view message) const;
  /// Whether an item that passes shows only the fields that matched.
  bool narrows(ItemId item);
  /// The fields that an item which passes shows.
  std::vector<uint32_t> fieldsOf(ItemId item);

private:
  enum class Subject : uint8_t { Any, Name, Class, Field, Kind, Value };
  struct Term {
    Subject subject = Subject::Any;
    std::string text;
    std::string value;
  };
  /// What `answers_` remembers.
  enum class Question : uint8_t { Classes, Fields, Value };

  [[nodiscard]] uint64_t questionOf(const Term &term, Question question, uint64_t about) const;
  [[nodiscard]] bool isHidden(ItemId item, uint32_t index) const;
  /// Whether the term matches without a look at the fields.
  bool matchesWhole(const Term &term, ItemId item);
  [[nodiscard]] bool matchesKind(const Term &term, ItemId item) const;
  bool matchesValue(const Term &term, NodeId node);
  /// Appends the matching fields, but no more than `most`.
  void matchFields(const Term &term, ItemId item, size_t most, std::vector<uint32_t> &found);

  RunView run_;
  const ItemSource &items_;
  bool hidesDefaults_;
  std::vector<Term> terms_;
  Positions answers_;
  /// For a term and a shape: a count, then as many indices of fields whose names match.
  std::vector<uint32_t> namedFields_;
};

} // namespace dagfold::inspect
