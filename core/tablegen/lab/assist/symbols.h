#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "inspect/files.h"
#include "inspect/items.h"
#include "tablegen/explain/lineage.h"

namespace dagfold::tablegen::assist {

enum class Sort : uint8_t {
  None,
  Class,
  Multiclass,
  Record,
  /// The name in a `defm`, or in a `def` that is not one record's whole name.
  Maker,
  Field,
  Parameter,
  Variable,
  /// A top-level `defvar` or a `defset`.
  Global,
  Type,
  File,
};

/// What a name stands for.
struct Symbol {
  Sort sort = Sort::None;
  std::string_view name;
  TypeId type;
  /// Where it is declared, if that is known without a search.
  Span span;
  /// A record or variable itself, or a parameter's default.
  ValueId value;
  /// A class or multiclass, or the one that a parameter belongs to.
  const Template *target = nullptr;
  /// A class or record that has this field.
  Made holder;
};

/// Looks names up in a run. It makes types, so it is for a world that will be rolled back.
class Symbols {
public:
  Symbols(World &opened, const inspect::ItemSource &items, const inspect::Setup &setup)
      : world(opened), items_(items), setup_(setup) {}

  World &world;

  /// The class, multiclass, record, global or type of this name, or none.
  [[nodiscard]] Symbol find(Sort sort, std::string_view name) const;
  [[nodiscard]] Symbol named(Sort sort, ValueId name) const;
  /// The field of the first holder that has one of this name, or none.
  [[nodiscard]] Symbol field(std::span<const Made> holders, std::string_view name) const;
  [[nodiscard]] Symbol parameter(const Template &owner, size_t index) const;
  /// The file that an include of this name reads, or none.
  [[nodiscard]] Symbol file(std::string_view name) const;

  /// What has the fields of a value: its record when that is known, or else its classes.
  [[nodiscard]] std::vector<Made> holdersOf(TypeId type, ValueId value) const;
  [[nodiscard]] std::vector<Made> allClasses() const;
  /// The class or record that first declares a field.
  [[nodiscard]] Made declarerOf(const Symbol &field) const;
  /// For a record, each `defm` behind it from the outermost in, and then its `def`. Nothing for a
  /// global or a type, whose places the run does not keep.
  [[nodiscard]] std::vector<Span> definitionsOf(const Symbol &symbol) const;
  /// The records of the `def` or `defm` around a place.
  [[nodiscard]] std::vector<RecordId> recordsMadeAt(Span place) const;

  /// The smallest value around a span that the run has read, or null.
  const Transcript::Reading *readingAround(Span span);

private:
  using Readings = std::span<const Transcript::Reading>;

  const inspect::ItemSource &items_;
  const inspect::Setup &setup_;
  /// The transcript, cut into stretches that go forward through one file.
  std::vector<Readings> stretches_;
};

} // namespace dagfold::tablegen::assist
