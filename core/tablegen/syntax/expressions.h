#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tablegen/fold/evaluator.h"
#include "tablegen/fold/type_rules.h"
#include "tablegen/records/builder.h"
#include "tablegen/syntax/reader.h"
#include "tablegen/syntax/scopes.h"

namespace dagfold::tablegen {

/// Reads types and values. There is no syntax tree: a value is checked, folded and interned as it
/// is read, because what a name means and which records exist depend on all that came before.
///
/// expressions.cpp reads literals, suffixes.cpp what follows a value, calls.cpp operators,
/// and references.cpp names, types and template arguments.
class ExpressionParser {
public:
  enum class Mode : uint8_t {
    Value,
    /// A record's name, or the right of a paste: a name that is not local stands for itself.
    Name,
    /// A template argument, where a name before `=` names the parameter.
    Argument,
  };

  /// One template argument as it is written.
  struct Argument {
    Operand operand;
    uint32_t parameter;
    bool isNamed;
  };

  ExpressionParser(World &world, Reader &reader, Scopes &scopes, Evaluator &evaluator)
      : world_(world), values_(world.values), types_(world.types), reader_(reader), scopes_(scopes),
        evaluator_(evaluator) {}

  /// May give poison, for an enclosing choice to drop.
  Operand readValue(TypeId expected = {}, Mode mode = Mode::Value);
  /// As `readValue`, but poison is reported and abandons the statement.
  Operand readSoundValue(TypeId expected = {}, Mode mode = Mode::Value);
  /// The value after `=` in a declaration. LLVM silently drops one that ends in a `!cond` whose
  /// arm is chosen at once and does not convert, so that gives `?`, with a warning.
  Operand readFirstValue(TypeId expected);
  /// A value that ends with its line, in whose dags an undeclared name stands for a record.
  Operand readBareExpression();
  TypeId readType();
  /// Numbers and ranges such as `7...4, 0`, in the order written.
  std::vector<uint32_t> readRanges();
  std::vector<uint32_t> readBracedRanges();
  /// Adds the range that starts with `first`.
  void readRange(Operand first, std::vector<uint32_t> &numbers);
  /// `<…>` if it is there. Arguments are cast to their parameters' types, if `converts`.
  /// The result lasts until the next value is read.
  std::span<const Argument> readArguments(const Template &target, Span name, bool converts);
  /// Reads `<…>` after a parent's name, and fills in defaults.
  Reference readReference(const Template &target, Span name);
  Reference referenceFrom(const Template &target, Span name, std::span<const Argument> arguments);
  ClassId requireClass(Name name);
  MulticlassId requireMulticlass(Name name);
  /// Refuses more bits than the limit.
  void requireWidth(uint64_t width, Span span);
  /// Remembers where a number is written that may not fit its destination.
  void notePlace(Operand number);
  /// Refuses a word that stands where a statement should start.
  [[noreturn]] void refuseAsStatement(Name word);

  /// Forgets whatever an abandoned statement left behind.
  void reset();

  /// Set while a multiclass's own values are read; they count as being inside a record.
  bool isInMulticlassHeader = false;

private:
  // expressions.cpp
  void transcribe(Operand operand, Tok first, bool isSuffix);
  ValueId readSimple(TypeId expected, Mode mode);
  ValueId readStrings();
  ValueId readBits();
  ValueId bitsFrom(std::span<const Operand> parts, Span span);
  ValueId readList(TypeId expected);
  [[noreturn]] void refuseList(TypeId expected, Span span);
  [[noreturn]] void refuseElement(Operand element, TypeId type);
  /// Blames the first of the parts from `first` on that does not convert to `target`, if any.
  void requireElements(uint32_t first, TypeId target);
  [[noreturn]] void refuseElements(uint32_t first, TypeId common, TypeId target, Span span);
  TypeId elementTypeOf(uint32_t first, TypeId given, TypeId expected, Span span);
  ValueId readDag();
  ValueId dagFrom(uint32_t first, Span span);
  ValueId takeNode(Kind kind, TypeId type, uint32_t first, Span span);
  void requireSound(Operand operand);
  [[nodiscard]] bool isPastBareExpression() const;
  /// Folds a call that is written at `span`.
  ValueId make(Kind kind, TypeId type, ValueSpan words, Span span);
  ValueId make(Kind kind, TypeId type, std::initializer_list<ValueId> words, Span span) {
    return make(kind, type, ValueSpan(words), span);
  }

  // suffixes.cpp
  Operand readDashedEnd();
  ValueId readBitRange(Operand value);
  ValueId readSubscript(Operand list);
  Operand readIndex();
  ValueId readField(Operand record);
  [[noreturn]] void refuseField(Operand record, Name field);
  ValueId readPaste(Operand left, TypeId expected);
  ValueId asText(Operand operand);

  // calls.cpp
  ValueId readCall(TypeId expected);
  void readOperands(Signature &call);
  void readClauses(Signature &call);
  void readCases(Signature &call);
  void readBinder(Signature &call, Kind kind);
  Operand readBoundName(ValueId other);
  TypeId bodyTypeFor(Signature &call, Kind kind);
  ValueId finishCall(Signature &call, Kind kind);

  // references.cpp
  template <typename IdType> IdType require(Name name, Role<IdType> role, std::string_view what);
  ValueId readName(Mode mode);
  ValueId globalOrSelf(Name name);
  ValueId standInFor(Name name);
  ValueId readInstance(Name name);
  uint32_t readParameterName(const Template &target, Operand name);
  [[noreturn]] void refuseParentheses(const Template &target);
  /// In `pattern`, {0} is the template, {1} the parameter, {2} its type and {3} the argument.
  [[noreturn]] void refuseArgument(const Template &target, Argument argument, const char *code,
                                   const char *pattern);
  void checkArguments(const Template &target, Span name, std::span<Argument> arguments,
                      bool converts);
  [[nodiscard]] std::string hintForName(Name name, bool isValue) const;
  [[noreturn]] void refuseName(Name name, std::string_view what, const Suggestion &suggestion,
                               bool isValue);

  World &world_;
  Values &values_;
  Types &types_;
  Reader &reader_;
  Scopes &scopes_;
  Evaluator &evaluator_;
  /// The elements of the literals that are being read.
  Store<Operand> parts_;
  /// Those of the templates that are being read, outermost first.
  Store<Argument> arguments_;
  /// Those of the latest `Reference`.
  Store<ValueId> referenced_;
  Store<ValueId> words_;
  Span unconvertedChoice_;
  /// In a bare expression, its first token.
  Span bareStart_;
  /// How many dags, or operators that take a dag's parts, enclose this place.
  uint32_t dagDepth_ = 0;
};

} // namespace dagfold::tablegen
