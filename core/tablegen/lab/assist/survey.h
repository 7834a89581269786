#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "tablegen/fold/operators.h"
#include "tablegen/lab/assist/pieces.h"
#include "tablegen/lab/assist/symbols.h"

namespace dagfold::tablegen::assist {

/// What the grammar wants at a token.
enum class Slot : uint8_t {
  Other,
  /// A statement's keyword, or the start of a bare expression.
  Statement,
  /// `in`, `then`: what ends the head of a statement.
  Link,
  BodyItem,
  Type,
  Class,
  Multiclass,
  ClassOrMulticlass,
  /// After `let` in a body, or after a dot.
  Field,
  /// After a `let` around statements.
  OuterField,
  Value,
  /// A value, or the name of a parameter.
  Argument,
  Path,
};

struct Mention {
  /// It lies in an array that ends with `Tok::End`.
  const Piece *piece = nullptr;
  Slot slot = Slot::Other;
  Symbol symbol;
  bool declares = false;
  /// The type that a value should have.
  TypeId expected;
  /// What has the fields that a `Field` can name.
  std::span<const Made> holders;
};

/// Walks the tokens of one file, and says what each of them is. The real parser evaluates as it
/// reads and gives a statement up at its first error; this evaluates nothing and never gives up, so
/// it also follows text that is half typed. Whatever is not local, it looks up in the run.
///
/// survey.cpp follows statements, and survey_values.cpp types and values.
class Survey {
public:
  /// Called for each token in order, and again for a name whose meaning comes out later.
  using Visit = std::function<void(const Survey &, const Mention &)>;

  /// The operator or the template arguments that a token stands in.
  struct Call {
    const Operator *row = nullptr;
    const Template *target = nullptr;
    size_t argument = 0;
    /// For each parameter of `target`, whether an earlier argument gave it.
    std::vector<uint8_t> given;
  };

  static void run(Symbols &symbols, std::string_view text, FileId file, Visit visit);

  // The surroundings of the token that is being visited.
  [[nodiscard]] const Call &call() const { return call_; }
  [[nodiscard]] std::span<const Symbol> locals() const { return locals_; }
  /// The parents of the record or class so far.
  [[nodiscard]] std::span<const Made> parents() const { return parents_; }
  /// The class whose statement it stands in, if any.
  [[nodiscard]] const Made &enclosingClass() const { return class_; }
  [[nodiscard]] bool isInTemplate() const { return owner_ != nullptr; }
  /// What a name means in a value.
  [[nodiscard]] Symbol lookUp(std::string_view name) const;

private:
  /// What is known of a value without evaluating it.
  struct Known {
    TypeId type;
    ValueId value;
  };
  enum class Mode : uint8_t { Plain, Argument, Bare, Name };
  /// Deeper than this, tokens are only passed over: a worker's call stack is small.
  static constexpr uint32_t kDeepest = 200;

  Survey(Symbols &symbols, const Piece *first, Visit visit)
      : symbols_(symbols), types_(symbols.world.types), visit_(std::move(visit)), next_(first) {}

  [[nodiscard]] bool at(Tok kind) const { return next_->kind == kind; }
  void take(Mention mention);
  void pass(Slot slot = Slot::Other);
  bool accept(Tok kind);
  /// Takes a name that is about to be declared, or gives null.
  const Piece *takeNewName();
  void declare(const Piece *name, Sort sort, Known known);
  [[nodiscard]] Symbol lookUpLocal(std::string_view name) const;

  // survey.cpp
  void statement();
  void block(bool opensScope);
  void link(Tok keyword);
  void templateStatement(Sort sort);
  void recordStatement(bool isDefm);
  void parentList(Slot first, Slot rest);
  void body();
  void bodyItem();
  void letTarget(bool isOuter);
  void settleLets(std::span<const Made> holders, size_t first);
  void outerLet();
  void loop();
  void definition();
  void check();

  // survey_values.cpp
  TypeId type(Slot slot = Slot::Type);
  Known value(TypeId expected = {}, Mode mode = Mode::Plain);
  /// As `value`, with what the run has found out about it.
  Known exactValue();
  Known refine(Known known, const Piece *first);
  Known simple(TypeId expected, Mode mode);
  Known name(TypeId expected, Mode mode);
  Known operation(TypeId expected);
  void arguments(const Template *target);
  /// Gives the type of the first of them.
  TypeId valuesUpTo(Tok closing, TypeId expected);
  /// Passes over what cannot start a value. False at the end of the brackets, which it takes.
  bool findItem(Tok closing);
  [[nodiscard]] TypeId elementOf(TypeId list) const;

  Symbols &symbols_;
  Types &types_;
  Visit visit_;
  const Piece *next_;
  uint32_t depth_ = 0;
  uint32_t scopes_ = 0;
  std::vector<Symbol> locals_;
  /// The locals from here on hide fields.
  size_t firstInBody_ = 0;
  std::vector<Made> parents_;
  Made class_;
  const Template *owner_ = nullptr;
  bool isInMulticlass_ = false;
  Call call_;
  /// The names in the lets around this statement; null once a record has told what one means.
  std::vector<const Piece *> lets_;
};

} // namespace dagfold::tablegen::assist
