#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "tablegen/records/draft.h"
#include "tablegen/records/names.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

struct Parameter {
  /// As written: `size`.
  ValueId name;
  /// Named for its owner: `Vec:size` in a class, `Ops::size` in a multiclass.
  ValueId variable;
  TypeId type;
  /// Incomplete when the argument is required.
  ValueId defaultValue;
  Span span;
  bool isUsed = false;
};

/// What classes and multiclasses have in common.
struct Template {
  ValueId name;
  Span span;
  std::vector<Parameter> parameters;
  /// The variable for `NAME`, once the body has needed it.
  ValueId nameVariable;
  /// An error cut its parameters short, so nothing can be said about arguments to it.
  bool hasBrokenHeader = false;
};

struct Class : Template {
  TypeId type;
  Draft body;
  /// Where each parent is named.
  std::vector<Span> parentSpans;

  /// Only declared so far, so it may be defined.
  [[nodiscard]] bool isEmpty() const {
    return parameters.empty() && body.fields.empty() && !body.ancestry;
  }
};

struct Multiclass : Template {
  std::vector<Entry> entries;
  /// Some of its statements were lost to an error.
  bool isDamaged = false;
  /// How many multiclasses lie inside one another here.
  uint32_t depth = 1;
};

inline ClassId classOf(const Values &values, ValueId instance) {
  return ClassId(values.rawWords(instance)[0]);
}

/// The parameter that an instance's argument names; nothing when it is given by position.
/// The instance's second label holds, for each argument, that index plus one, or zero.
inline std::optional<uint32_t> namedParameter(const Values &values, ValueId instance,
                                              size_t argument) {
  const ValueId spelling = values.words(instance)[1];
  const uint32_t entry = spelling ? values.rawWords(spelling)[argument] : 0;
  return entry != 0 ? std::optional(entry - 1) : std::nullopt;
}

/// The classes and multiclasses. References to them stay good as more are added.
class Templates {
public:
  struct Mark {
    uint32_t classes = 0;
    uint32_t multiclasses = 0;
    uint32_t reopened = 0;
  };

  explicit Templates(Types &types) : types_(types) {}

  ClassId addClass(ValueId name);
  /// Call before changing a class that an earlier statement declared.
  void reopen(ClassId id) { reopened_.emplace_back(id, (*this)[id]); }
  MulticlassId addMulticlass(ValueId name);

  Class &operator[](ClassId id) { return *classes_[id.raw - 1]; }
  const Class &operator[](ClassId id) const { return *classes_[id.raw - 1]; }
  Multiclass &operator[](MulticlassId id) { return *multiclasses_[id.raw - 1]; }
  const Multiclass &operator[](MulticlassId id) const { return *multiclasses_[id.raw - 1]; }
  [[nodiscard]] uint32_t classCount() const { return static_cast<uint32_t>(classes_.size()); }

  [[nodiscard]] Mark mark() const {
    return {classCount(), static_cast<uint32_t>(multiclasses_.size()),
            static_cast<uint32_t>(reopened_.size())};
  }
  void rollBack(Mark mark);

private:
  Types &types_;
  std::vector<std::unique_ptr<Class>> classes_;
  std::vector<std::unique_ptr<Multiclass>> multiclasses_;
  std::vector<std::pair<ClassId, Class>> reopened_;
};

} // namespace dagfold::tablegen
