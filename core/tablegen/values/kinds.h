#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "intern/id.h"
#include "intern/interner.h"

namespace dagfold::tablegen {

using ValueId = Id<struct ValueTag>;
using TypeId = Id<struct TypeTag>;
using ClassId = Id<struct ClassTag>;
using RecordId = Id<struct RecordTag>;
/// An ordered list of direct parent classes.
using AncestryId = Id<struct AncestryTag>;
/// A place in the source where an operator, field access or instantiation is written.
using SiteId = Id<struct SiteTag>;
using FailureId = Id<struct FailureTag>;

/// The tag of a node in the intern table. The comments give its words; those before `|` are
/// labels, which substitution leaves alone, and those after it are children.
enum class Kind : uint8_t {
  Unset,
  Bit,           // value
  Int,           // low, high
  String,        // length, bytes
  Code,          // length, bytes
  Bits,          // runs: see bits.h
  List,          // | elements
  Dag,           // names | operator, arguments
  Def,           // record, name
  Variable,      // name
  AnonymousName, // number
  BitOf,         // index | value
  FieldOf,       // name | record
  Instance,      // class, spelling | arguments
  HeldInstance,  // the same, in an arm that is not yet chosen
  Failure,       // failure
  Labels,        // a dag's names, or how an instance spells its arguments

  BitType,
  IntType,
  StringType,
  DagType,
  BitsType,   // width
  ListType,   // element type
  RecordType, // classes, by name
  Ancestry,
  LayoutFork,
  LayoutMerge,
  Search, // pattern, what is wanted

  // Unfolded operators, in the order of the operator table. Only those that other code has to
  // name are listed; the rest follow them.
  Cast,
  Isa,     // type | value
  Exists,  // type | name
  Foreach, // variable | sequence, body
  Filter,  // variable | list, body
  Sort,    // variable | list, body
  Foldl,   // accumulator, variable | start, list, body
  Instances,
  If,
  Cond,
  And,
  Or,
  StrConcat,
  ListConcat,
  Con,
  Eq,
  Size,
  Empty,
  Repr,
  GetDagOp,
  Element,
  Slice,
  Through,
};

constexpr bool isOperator(Kind kind) { return kind >= Kind::Cast; }
/// Whether the operator's last child is a body, in which its labels name variables.
constexpr bool isBinder(Kind kind) { return kind >= Kind::Foreach && kind <= Kind::Foldl; }
constexpr bool isText(Kind kind) { return kind == Kind::String || kind == Kind::Code; }
constexpr bool isInstance(Kind kind) {
  return kind == Kind::Instance || kind == Kind::HeldInstance;
}
/// Whether the node's words are labels followed by children.
constexpr bool hasChildren(Kind kind) {
  return kind == Kind::List || kind == Kind::Dag || isOperator(kind) ||
         (kind >= Kind::BitOf && kind <= Kind::HeldInstance);
}

constexpr uint32_t labelCount(Kind kind) {
  if (kind == Kind::Foldl || isInstance(kind))
    return 2;
  const bool hasOne = kind == Kind::Dag || kind == Kind::BitOf || kind == Kind::FieldOf ||
                      (kind >= Kind::Isa && kind <= Kind::Sort);
  return hasOne ? 1 : 0;
}

// Flags in a value's id. A record's fields can be scanned for work without touching a node.
/// Not concrete: some part waits to be folded.
constexpr uint32_t kOpen = 1U << 31;
/// Poison: folding it failed.
constexpr uint32_t kFailed = 1U << 30;
/// `?`, or bits or a list with `?` inside.
constexpr uint32_t kIncomplete = 1U << 29;
/// Open, and a pass that only binds template arguments may change it.
constexpr uint32_t kTakesArguments = 1U << 28;

constexpr bool isOpen(ValueId value) { return (value.raw & kOpen) != 0; }
constexpr bool isFailed(ValueId value) { return (value.raw & kFailed) != 0; }
constexpr bool isIncomplete(ValueId value) { return (value.raw & kIncomplete) != 0; }

/// A summary of what could change an open value. A pass skips a value that waits for nothing that
/// the pass brings.
namespace waits {
/// Some variable is free. Exact, and never part of what a pass brings.
constexpr uint32_t kSomeVariable = 1U << 0;
/// Any pass at all, as `!and(0, x)` does.
constexpr uint32_t kAnyPass = 1U << 1;
/// The final pass over a record, when names are looked up for the last time.
constexpr uint32_t kFinalPass = 1U << 2;
constexpr uint32_t kClassArgument = 1U << 3;
constexpr uint32_t kMulticlassArgument = 1U << 4;
constexpr uint32_t kMulticlassName = 1U << 5;
/// Fields and loop variables share the remaining bits, each name taking one.
constexpr uint32_t kFirstNameBit = 6;
constexpr uint32_t kAnyName = ~0U << kFirstNameBit;
/// All that a pass can bring that only binds template arguments.
constexpr uint32_t kArguments = kAnyPass | kClassArgument | kMulticlassArgument | kMulticlassName;
} // namespace waits

enum class Pool : uint8_t {
  Dag,
  List,
  Int,
  Bits,
  String,
  Code,
  Record,
  Variable,
  Operator,
  Type,
  Other
};
constexpr std::array<std::string_view, 11> kPoolNames = {"dag",      "list", "int",    "bits",
                                                         "string",   "code", "record", "variable",
                                                         "operator", "type", "other"};

constexpr Pool poolOf(Kind kind) {
  switch (kind) {
  case Kind::Dag:
    return Pool::Dag;
  case Kind::List:
    return Pool::List;
  case Kind::Int:
    return Pool::Int;
  case Kind::Bits:
    return Pool::Bits;
  case Kind::String:
    return Pool::String;
  case Kind::Code:
    return Pool::Code;
  case Kind::Def:
    return Pool::Record;
  case Kind::Variable:
  case Kind::AnonymousName:
    return Pool::Variable;
  default:
    if (hasChildren(kind))
      return Pool::Operator;
    return kind >= Kind::BitType && kind <= Kind::RecordType ? Pool::Type : Pool::Other;
  }
}

constexpr Interner::PoolOfTag kPoolOfTag = [] {
  Interner::PoolOfTag pools{};
  for (size_t tag = 0; tag < pools.size(); ++tag)
    pools[tag] = static_cast<uint8_t>(poolOf(static_cast<Kind>(tag)));
  return pools;
}();

/// Reads words as the ids that they hold.
template <typename IdType> std::span<const IdType> asIds(std::span<const uint32_t> words) {
  return {reinterpret_cast<const IdType *>(words.data()), words.size()};
}

template <typename Tag> Key keyOf(Kind kind, uint32_t extra, std::span<const Id<Tag>> ids) {
  return {static_cast<uint8_t>(kind),
          extra,
          {reinterpret_cast<const uint32_t *>(ids.data()), ids.size()}};
}

inline Key keyOf(Kind kind, uint32_t extra, std::span<const uint32_t> words = {}) {
  return {static_cast<uint8_t>(kind), extra, words};
}

} // namespace dagfold::tablegen
