#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace dagfold::seldag {

/// What the engine makes of an opcode.
enum class Op : uint8_t {
  /// It has only its name.
  Opaque,
  EntryToken,
  Label,
  TokenFactor,
  CopyFromReg,
  Load,
  FrameIndex,
  Constant,
  TargetConstant,
  OpaqueConstant,
  ConstantFP,
  Undef,
  Poison,
  Register,
  Address,
  ValueType,
  Condition,
  Add,
  Sub,
  Mul,
  MulHighU,
  MulHighS,
  UDiv,
  SDiv,
  URem,
  SRem,
  And,
  Or,
  Xor,
  Shl,
  Srl,
  Sra,
  Rotl,
  Rotr,
  FunnelLeft,
  FunnelRight,
  SMin,
  SMax,
  UMin,
  UMax,
  SAddSat,
  UAddSat,
  SSubSat,
  USubSat,
  SShlSat,
  UShlSat,
  AbdS,
  AbdU,
  AvgFloorS,
  AvgFloorU,
  AvgCeilS,
  AvgCeilU,
  Abs,
  CountOnes,
  CountLeading,
  CountTrailing,
  ReverseBits,
  SwapBytes,
  ZeroExtend,
  SignExtend,
  AnyExtend,
  Truncate,
  SignExtendInRegister,
  AssertSign,
  AssertZero,
  SetCC,
  Select,
  Freeze
};

constexpr bool isInteger(Op op) { return op >= Op::Constant && op <= Op::OpaqueConstant; }

/// Whether an opcode that counts zeros is the kind that is undefined for 0.
constexpr bool isZeroUndefined(std::string_view opcode) { return opcode.ends_with("_zero_undef"); }

/// The operands that an opcode takes, and how their types bear on its result's.
enum class Shape : uint8_t {
  Any,
  Leaf,
  Chains,
  Unary,
  Binary,
  Commutative,
  Shift,
  Funnel,
  Extend,
  Truncate,
  InRegister,
  Compare,
  Select
};

/// The tag of a node's key.
enum class Kind : uint8_t { Operation, Constant, Register, Symbol, Leaf, Memory, Target };

struct Opcode {
  std::string_view name;
  Op op;
  Shape shape;
  Kind kind;
  /// How it is written.
  std::string_view form;
  std::string_view help;
};

/// The first two stand for every opcode that is not among the rest: one that starts in lower case,
/// and one of a target's.
std::span<const Opcode> opcodes();
constexpr uint32_t kUnknownOpcodes = 2;

/// In the order in which a dump writes them. Flag N is bit N.
inline constexpr auto kFlagNames = std::to_array<std::string_view>(
    {"nuw", "nsw", "exact", "disjoint", "samesign", "inbounds", "nneg", "nnan", "ninf", "nsz",
     "arcp", "contract", "afn", "reassoc", "nofpexcept"});
/// Each of these is a promise, and a node that breaks one is poison.
constexpr uint16_t kPoisonFlags = (1U << 9) - 1;
constexpr uint16_t kNonNegative = 1U << 6;

/// How many operands a shape has; for `Any` and `Chains`, which have any number, 0.
constexpr uint32_t arityOf(Shape shape) {
  switch (shape) {
  case Shape::Unary:
  case Shape::Extend:
  case Shape::Truncate:
    return 1;
  case Shape::Binary:
  case Shape::Commutative:
  case Shape::Shift:
  case Shape::InRegister:
    return 2;
  case Shape::Funnel:
  case Shape::Compare:
  case Shape::Select:
    return 3;
  default:
    return 0;
  }
}

/// Whether an operand is one of those that have one type. Except in a comparison, the result has
/// that type too.
constexpr bool isTied(Shape shape, uint32_t index) {
  switch (shape) {
  case Shape::Chains:
    return true;
  case Shape::Unary:
  case Shape::Shift:
  case Shape::InRegister:
    return index == 0;
  case Shape::Binary:
  case Shape::Commutative:
  case Shape::Funnel:
  case Shape::Compare:
    return index < 2;
  case Shape::Select:
    return index > 0;
  default:
    return false;
  }
}

} // namespace dagfold::seldag
