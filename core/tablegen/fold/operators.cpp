#include "tablegen/fold/operators.h"

#include "tablegen/fold/folds.h"
#include "tablegen/fold/type_rules.h"

namespace dagfold::tablegen {
namespace {

namespace rows {

using enum Want;
constexpr uint8_t kMany = Operator::kMany;

// clang-format off
constexpr auto kOperators = std::to_array<Operator>({
  {"cast", "<type>(value)", 1, 1, {Anything}, rule::written, fold::cast,
   "Converts a value; a string becomes the record of that name.", Notation::WithType},
  {"isa", "<type>(value)", 1, 1, {Anything}, rule::test, fold::isa,
   "Gives 1 if the value has the type.", Notation::WithType},
  {"exists", "<type>(name)", 1, 1, {String}, rule::test, fold::exists,
   "Gives 1 if there is a record of that name and type.", Notation::WithType},
  {"foreach", "(item, sequence, value)", 3, 3, {}, rule::map, nullptr,
   "Computes the value for each element of a list, or each leaf of a dag.", Notation::Binder},
  {"filter", "(item, list, condition)", 3, 3, {}, rule::sameList, nullptr,
   "Keeps the elements for which the condition holds.", Notation::Binder},
  {"sort", "(item, list, key)", 3, 3, {}, rule::sort, nullptr,
   "Orders a list by an integer or string key; equal keys keep their order.", Notation::Binder},
  {"foldl", "(start, list, total, item, value)", 5, 5, {}, rule::accumulate, nullptr,
   "Runs through a list, computing each new total from the last.", Notation::Binder},
  {"instances", "<class>(pattern?)", 0, 1, {String}, rule::instances, fold::instances,
   "Lists the records of a class so far whose names match the pattern.", Notation::WithType},
  {"if", "(condition, then, else)", 3, 3, {Anything, Outer, Outer}, rule::choice, fold::choose,
   "Picks one of two values."},
  {"cond", "(condition: value, …)", 2, kMany, {}, rule::clauses, fold::firstTrue,
   "Picks the value after the first condition that holds.", Notation::Clauses},
  {"and", "(a, b, …)", 2, kMany, {Int, Int, Int}, rule::checkedInt, fold::bitwiseAnd,
   "Keeps the bits that are set in every operand."},
  {"or", "(a, b, …)", 2, kMany, {Int, Int, Int}, rule::checkedInt, fold::bitwiseOr,
   "Keeps the bits that are set in any operand."},
  {"strconcat", "(a, b, …)", 2, kMany, {String, String, String}, rule::checkedString, fold::joinStrings,
   "Joins strings."},
  {"listconcat", "(a, b, …)", 2, kMany, {AlikeList, AlikeList, AlikeList}, rule::shared, fold::joinLists,
   "Joins lists."},
  {"con", "(a, b, …)", 2, kMany, {Dag, Dag, Dag}, rule::checkedDag, fold::joinDags,
   "Joins the arguments of dags that have the same operator."},
  {"eq", "(a, b)", 2, 2, {AlikeComparable, AlikeComparable}, rule::checkedBit, fold::equal,
   "Gives 1 if two numbers, strings or records are the same."},
  {"size", "(value)", 1, 1, {Sized}, rule::integer, fold::size,
   "Counts a string's bytes, a list's elements or a dag's arguments."},
  {"empty", "(value)", 1, 1, {Sized}, rule::integer, fold::empty,
   "Gives 1 if a string, list or dag has nothing in it."},
  {"repr", "(value)", 1, 1, {Anything}, rule::string, fold::represent,
   "Spells any value as a string, for debugging."},
  {"getdagop", "<class>?(dag)", 1, 1, {Anything}, rule::dagOperator, fold::dagOperator,
   "Gives a dag's operator.", Notation::MaybeWithType},
  {"[]", "list[index]", 2, 2, {}, nullptr, fold::element,
   "Picks one element of a list.", Notation::Subscript},
  {"[,]", "list[index, …]", 2, 2, {}, nullptr, fold::slice,
   "Picks several elements of a list.", Notation::Subscript},
  {"...", "list[first...last]", 2, 2, {}, nullptr, fold::through,
   "Counts from one index to another, both included.", Notation::Subscript},

  {"add", "(a, b, …)", 2, kMany, {Int, Int, Int}, rule::checkedInt, fold::add,
   "Adds integers, wrapping at 64 bits."},
  {"sub", "(a, b)", 2, 2, {Int, Int}, rule::checkedInt, fold::subtract,
   "Takes b from a."},
  {"mul", "(a, b, …)", 2, kMany, {Int, Int, Int}, rule::checkedInt, fold::multiply,
   "Multiplies integers, wrapping at 64 bits."},
  {"div", "(a, b)", 2, 2, {Int, Int}, rule::checkedInt, fold::divide,
   "Divides a by b, rounding toward zero."},
  {"xor", "(a, b, …)", 2, kMany, {Int, Int, Int}, rule::checkedInt, fold::bitwiseXor,
   "Keeps the bits that are set in an odd number of operands."},
  {"shl", "(value, count)", 2, 2, {Int, Int}, rule::checkedInt, fold::shiftLeft,
   "Shifts left by 0 to 63 bits."},
  {"sra", "(value, count)", 2, 2, {Int, Int}, rule::checkedInt, fold::shiftRightSigned,
   "Shifts right by 0 to 63 bits, keeping the sign."},
  {"srl", "(value, count)", 2, 2, {Int, Int}, rule::checkedInt, fold::shiftRight,
   "Shifts right by 0 to 63 bits, filling with zeros."},
  {"not", "(value)", 1, 1, {Anything}, rule::integer, fold::logicalNot,
   "Gives 1 for zero and 0 for any other number."},
  {"logtwo", "(value)", 1, 1, {Anything}, rule::integer, fold::logTwo,
   "Gives the position of a positive number's highest set bit."},
  {"ne", "(a, b)", 2, 2, {AlikeComparable, AlikeComparable}, rule::checkedBit, fold::notEqual,
   "Gives 1 if two numbers, strings or records differ."},
  {"lt", "(a, b)", 2, 2, {AlikeOrdered, AlikeOrdered}, rule::checkedBit, fold::less,
   "Gives 1 if number or string a comes before b."},
  {"le", "(a, b)", 2, 2, {AlikeOrdered, AlikeOrdered}, rule::checkedBit, fold::lessOrEqual,
   "Gives 1 unless number or string a comes after b."},
  {"gt", "(a, b)", 2, 2, {AlikeOrdered, AlikeOrdered}, rule::checkedBit, fold::greater,
   "Gives 1 if number or string a comes after b."},
  {"ge", "(a, b)", 2, 2, {AlikeOrdered, AlikeOrdered}, rule::checkedBit, fold::greaterOrEqual,
   "Gives 1 unless number or string a comes before b."},
  {"switch", "(key, case: value, …, default)", 2, kMany, {}, rule::clauses, nullptr,
   "Picks the value of the first case that equals the key, or else the default.", Notation::Cases},
  {"initialized", "(value)", 1, 1, {Anything}, rule::integer, fold::initialized,
   "Gives 0 for ? and 1 for any other value."},

  {"substr", "(string, start, length?)", 2, 3, {PlainString, PlainInt, PlainInt}, rule::substring, fold::substring,
   "Cuts a part out of a string."},
  {"find", "(string, part, start?)", 2, 3, {PlainString, PlainString, PlainInt}, rule::find, fold::find,
   "Gives the position of a part in a string, or -1."},
  {"subst", "(old, new, value)", 3, 3, {Anything, Outer, Outer}, rule::substitute, fold::substitute,
   "Replaces each occurrence of a string, or one record by another."},
  {"tolower", "(string)", 1, 1, {Anything}, rule::string, fold::toLower,
   "Turns ASCII capitals into small letters."},
  {"toupper", "(string)", 1, 1, {Anything}, rule::string, fold::toUpper,
   "Turns small ASCII letters into capitals."},
  {"interleave", "(list, separator)", 2, 2, {List, Typed}, rule::interleave, fold::interleave,
   "Joins strings or numbers with a separator between them."},
  {"match", "(string, pattern)", 2, 2, {String, String}, rule::checkedBit, fold::match,
   "Gives 1 if a POSIX extended regular expression matches in the string."},

  {"head", "(list)", 1, 1, {List}, rule::head, fold::head,
   "Gives a list's first element."},
  {"tail", "(list)", 1, 1, {List}, rule::tail, fold::tail,
   "Gives a list without its first element."},
  {"listsplat", "(value, count)", 2, 2, {Typed, Typed}, rule::splat, fold::splat,
   "Makes a list of one value repeated."},
  {"listremove", "(list, unwanted)", 2, 2, {AlikeList, AlikeList}, rule::shared, fold::remove,
   "Drops the elements that are also in the second list."},
  {"listflatten", "(lists)", 1, 1, {List}, rule::flatten, fold::flatten,
   "Joins the lists in a list into one."},
  {"range", "(start?, end, step?)", 1, 3, {Typed, Typed, Typed}, rule::range, fold::range,
   "Counts from start up to, but not including, end; given a list, gives its indices."},

  {"dag", "(operator, arguments, names)", 3, 3, {Anything, ListOrUnset, ListOrUnset}, rule::buildDag, fold::buildDag,
   "Makes a dag from an operator and lists of arguments and names."},
  {"getdagopname", "(dag)", 1, 1, {Anything}, rule::string, fold::dagOperatorName,
   "Gives the name of a dag's operator, or ?."},
  {"getdagarg", "<type>(dag, key)", 2, 2, {Dag, Typed}, rule::checkedWritten, fold::dagArgument,
   "Gives the argument with that index or name, or ? if it has another type.", Notation::WithType},
  {"getdagname", "(dag, index)", 2, 2, {Dag, Int}, rule::checkedString, fold::dagArgumentName,
   "Gives the name of an argument, or ?."},
  {"setdagop", "(dag, operator)", 2, 2, {Dag, Record}, rule::checkedDag, fold::withOperator,
   "Gives the dag with another operator."},
  {"setdagopname", "(dag, name)", 2, 2, {Dag, String}, rule::checkedDag, fold::withOperatorName,
   "Gives the dag with its operator renamed."},
  {"setdagarg", "(dag, key, value)", 3, 3, {Anything, Key, Anything}, rule::dag, fold::withArgument,
   "Gives the dag with the argument of that index or name replaced."},
  {"setdagname", "(dag, key, name)", 3, 3, {Anything, Key, PlainString}, rule::dag, fold::withArgumentName,
   "Gives the dag with the argument of that index or name renamed."},
});
// clang-format on

} // namespace rows

using rows::kOperators;

constexpr bool isRow(Kind kind, std::string_view name) {
  return kOperators[static_cast<size_t>(kind) - static_cast<size_t>(Kind::Cast)].name == name;
}
static_assert(isRow(Kind::Foldl, "foldl") && isRow(Kind::If, "if") && isRow(Kind::Con, "con") &&
                  isRow(Kind::Through, "..."),
              "the first rows follow the order of Kind");

} // namespace

std::span<const Operator> operators() { return kOperators; }

std::optional<Kind> findOperator(std::string_view name) {
  for (size_t row = 0; row < kOperators.size() && !name.empty(); ++row)
    if (kOperators[row].name[0] == name[0] && kOperators[row].name == name)
      return static_cast<Kind>(static_cast<size_t>(Kind::Cast) + row);
  return std::nullopt;
}

} // namespace dagfold::tablegen
