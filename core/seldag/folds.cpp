#include "seldag/folds.h"

#include <utility>

#include "seldag/analysis.h"
#include "seldag/arithmetic.h"

namespace dagfold::seldag {
namespace {

bool isExtension(Op op) { return op >= Op::ZeroExtend && op <= Op::AnyExtend; }

class Folder {
public:
  Folder(Builder &builder, Call &call)
      : builder_(builder), graph_(builder.graph), symbols_(graph_.symbols), call_(call),
        op_(symbols_.row(call.form).op), width_(symbols_.width(call.form.types)) {}

  Outcome fold() {
    const auto [first, second, third] = call_.operands;
    switch (symbols_.row(call_.form).shape) {
    case Shape::Chains:
      return chains(first, second);
    case Shape::Unary:
      return unary(first);
    case Shape::Extend:
    case Shape::Truncate:
      return resizing(first);
    case Shape::InRegister:
      return inRegister(first, second);
    case Shape::Shift:
      return shift(first, second);
    case Shape::Funnel:
      return funnel(first, second, third);
    case Shape::Compare:
      return comparison(first, second, third);
    case Shape::Select:
      return selection(first, second, third);
    default:
      return binary(first, second);
    }
  }

private:
  [[nodiscard]] bool is(Value value, Op op) const { return graph_.op(value) == op; }
  [[nodiscard]] bool isConstant(Value value) const { return isInteger(graph_.op(value)); }
  /// A constant that may take part in arithmetic.
  [[nodiscard]] bool isPlain(Value value) const {
    return isConstant(value) && !is(value, Op::OpaqueConstant);
  }
  [[nodiscard]] bool isUndefined(Value value) const {
    return is(value, Op::Undef) || is(value, Op::Poison);
  }
  [[nodiscard]] bool sumsUpAs(Value value, uint32_t summary) const {
    return isConstant(value) && symbols_.summary(graph_.form(value).payload) == summary;
  }
  [[nodiscard]] bool isZero(Value value) const { return sumsUpAs(value, 0); }
  [[nodiscard]] Integer integer(Value value) const {
    return symbols_.integer(graph_.form(value).payload);
  }
  [[nodiscard]] uint32_t widthOf(Value value) const { return symbols_.width(graph_.type(value)); }

  /// An opcode with the type of the call.
  [[nodiscard]] Form typed(Form form, uint16_t flags = 0) const {
    form.types = call_.form.types;
    form.flags = flags;
    return form;
  }
  Value constant(const Integer &value) {
    builder_.budget.charge(value.width() * value.width() / 2048);
    return builder_.constant(typed(builder_.forms.constant), value);
  }
  Value constant(uint32_t value) { return constant({width_, value}); }
  Value undef() { return builder_.leaf(typed(builder_.forms.undef)); }
  Value poison() { return builder_.leaf(typed(builder_.forms.poison)); }
  Outcome computed(const Integer &value) {
    return {constant(value), "constants are worked out at the width of their type"};
  }
  Outcome rewrite(const Form &form, std::initializer_list<Value> operands,
                  std::string_view reason) {
    call_ = Call(form, operands);
    return {{}, reason};
  }

  Outcome chains(Value left, Value right) {
    if (call_.count == 1)
      return {left, "one chain needs nothing to join it"};
    if (is(left, Op::EntryToken) || is(right, Op::EntryToken))
      return {is(left, Op::EntryToken) ? right : left,
              "every chain already comes after the entry token"};
    return left == right ? Outcome{left, "both chains are the same"} : Outcome();
  }

  Outcome binary(Value left, Value right) {
    const bool hasRulesForUndef = op_ != Op::MulHighU && op_ != Op::MulHighS && op_ < Op::AbdS;
    if (symbols_.row(call_.form).shape == Shape::Commutative) {
      if (isConstant(left) && !isConstant(right) && (hasRulesForUndef || !is(right, Op::Undef)))
        return rewrite(call_.form, {right, left}, "a constant moves to the right");
      if (!hasRulesForUndef && is(left, Op::Undef) && !is(right, Op::Undef))
        return rewrite(call_.form, {right, left}, "`undef` moves to the right");
    }
    if (isZero(right)) {
      if (op_ == Op::And || op_ == Op::Mul)
        return {right, "with 0 it gives 0"};
      if (op_ == Op::Add || op_ == Op::Sub || op_ == Op::Or || op_ == Op::Xor)
        return {left, "0 changes nothing"};
    }
    if (op_ == Op::And && sumsUpAs(right, UINT32_MAX))
      return {left, "a mask of all ones changes nothing"};
    if (width_ == 1) {
      if (const Outcome outcome = asLogic(left, right); !outcome.reason.empty())
        return outcome;
    }
    if (hasRulesForUndef && (isUndefined(left) || isUndefined(right)))
      return withUndefined(left, right);
    if (divides() && isZero(right))
      return {undef(), "a division by 0 is undefined"};
    return isPlain(left) && isPlain(right)
               ? computed(computeBinary(op_, integer(left), integer(right)))
               : Outcome();
  }

  [[nodiscard]] bool divides() const { return op_ >= Op::UDiv && op_ <= Op::SRem; }

  Outcome asLogic(Value left, Value right) {
    constexpr std::string_view kReason = "on one bit, arithmetic is logic";
    const Builder::Forms &forms = builder_.forms;
    switch (op_) {
    case Op::Add:
    case Op::Sub:
    case Op::AbdS:
    case Op::AbdU:
      return rewrite(typed(forms.bitXor), {left, right}, kReason);
    case Op::Mul:
    case Op::SMax:
    case Op::UMin:
      return rewrite(typed(forms.bitAnd), {left, right}, kReason);
    case Op::SMin:
    case Op::UMax:
    case Op::SAddSat:
    case Op::UAddSat:
      return rewrite(typed(forms.bitOr), {left, right}, kReason);
    case Op::SSubSat:
    case Op::USubSat:
      return rewrite(typed(forms.bitAnd),
                     {left, builder_.get(typed(forms.bitXor), std::array{right, constant(1)})},
                     kReason);
    default:
      return {};
    }
  }

  Outcome withUndefined(Value left, Value right) {
    constexpr std::string_view kChosen =
        "`undef` may be any value, and one gives this whatever the other operand is";
    if (is(left, Op::Poison) || is(right, Op::Poison))
      return {poison(), "poison spreads"};
    if (divides())
      return is(right, Op::Undef) ? Outcome{poison(), "the divisor may be 0"}
                                  : Outcome{constant(0), kChosen};
    if (left == right)
      return op_ == Op::Xor ? Outcome{constant(0), "this is a common way to ask for 0"}
                            : Outcome{left, "both operands are undefined"};
    switch (op_) {
    case Op::Add:
    case Op::Sub:
    case Op::Xor:
      return {undef(), "with `undef` it can give any value"};
    case Op::Or:
    case Op::UMax:
    case Op::SAddSat:
    case Op::UAddSat:
      return {constant(Integer::allOnes(width_)), kChosen};
    case Op::SMin:
      return {constant(Integer::leastSigned(width_)), kChosen};
    case Op::SMax:
      return {constant(~Integer::leastSigned(width_)), kChosen};
    default:
      return {constant(0), kChosen};
    }
  }

  Outcome shift(Value value, Value amount) {
    if (op_ >= Op::Shl && op_ <= Op::Sra) {
      if (isUndefined(value))
        return {constant(0), "the undefined value may be 0"};
      if (isUndefined(amount))
        return {undef(), "the undefined amount may be too large"};
      if (isZero(value))
        return {value, "0 stays 0 however far it is shifted"};
      if (isConstant(amount) && integer(amount).upTo(width_) == width_)
        return {undef(), "a shift by the width or more is undefined"};
    }
    if (isZero(amount))
      return {value, "an amount of 0 changes nothing"};
    if (width_ == 1)
      return {value, "one bit can only be moved by 0"};
    return isPlain(value) && isPlain(amount)
               ? computed(computeBinary(op_, integer(value), integer(amount)))
               : Outcome();
  }

  Outcome funnel(Value high, Value low, Value amount) {
    if (isPlain(high) && isPlain(low) && isPlain(amount))
      return computed(computeFunnel(op_, integer(high), integer(low), integer(amount)));
    return {};
  }

  Outcome unaryOfConstant(Value operand) {
    const Integer result = computeUnary(op_, integer(operand), width_);
    if (isPlain(operand))
      return computed(result);
    return {builder_.constant(typed(builder_.forms.opaqueConstant), result),
            "the result is worked out, and is opaque too"};
  }

  Outcome unary(Value operand) {
    if (op_ == Op::Freeze)
      return Analysis(graph_, builder_.budget).isDefined(operand, false)
                 ? Outcome{operand, "the value is never undefined"}
                 : Outcome();
    if (op_ == Op::SwapBytes && width_ % 16 != 0)
      return {};
    if (isConstant(operand))
      return unaryOfConstant(operand);
    if (width_ == 1 && op_ == Op::CountOnes)
      return {operand, "one bit is its own count"};
    if (width_ == 1 && (op_ == Op::CountLeading || op_ == Op::CountTrailing) &&
        !isZeroUndefined(symbols_.name(call_.form.opcode)))
      return rewrite(typed(builder_.forms.bitXor), {operand, constant(1)},
                     "on one bit, counting zeros is logic");
    if (isUndefined(operand) && op_ == Op::Abs)
      return {constant(0), "the undefined value may be 0"};
    if (isUndefined(operand) && (op_ == Op::ReverseBits || op_ == Op::SwapBytes))
      return {undef(), "undefined bits are undefined in any order"};
    if (op_ == Op::SwapBytes && is(operand, op_))
      return {graph_.operand(operand.node(), 0), "the two swaps undo each other"};
    return {};
  }

  Outcome resizing(Value operand) {
    if (op_ == Op::Truncate ? isPlain(operand) : isConstant(operand))
      return unaryOfConstant(operand);
    if (widthOf(operand) == width_)
      return {operand, "the value has that type already"};
    if (isUndefined(operand)) {
      if (op_ == Op::Truncate || op_ == Op::AnyExtend)
        return {undef(), "all of its bits are undefined"};
      return is(operand, Op::Poison)
                 ? Outcome{poison(), "poison spreads"}
                 : Outcome{constant(0),
                           "the new bits cannot be just anything, and `undef` may be 0"};
    }
    const Op inner = graph_.op(operand);
    if (inner != Op::Truncate && !isExtension(inner))
      return {};
    const Value source = graph_.operand(operand.node(), 0);
    if (!Integer::holds(widthOf(source)))
      return {};
    return op_ == Op::Truncate ? truncationOf(operand, source) : extensionOf(operand, source);
  }

  Outcome truncationOf(Value inner, Value source) {
    if (is(inner, Op::Truncate) || widthOf(source) > width_)
      return rewrite(typed(builder_.forms.truncate), {source},
                     "one truncation does the work of both");
    if (widthOf(source) == width_)
      return {source, "the truncation undoes the extension"};
    return rewrite(typed(graph_.form(inner)), {source},
                   "a shorter extension does the work of both");
  }

  Outcome extensionOf(Value inner, Value source) {
    const Op first = graph_.op(inner);
    if (first == op_ || first == Op::ZeroExtend ||
        (first == Op::SignExtend && op_ == Op::AnyExtend)) {
      const uint16_t flags = first == Op::ZeroExtend ? graph_.form(inner).flags & kNonNegative : 0;
      return rewrite(typed(graph_.form(inner), flags), {source},
                     "one extension does the work of both");
    }
    if (first != Op::Truncate || widthOf(source) != width_)
      return {};
    if (op_ == Op::AnyExtend)
      return {source, "any bits will do, so those that were cut off will"};
    Analysis analysis(graph_, builder_.budget);
    const uint32_t cut = width_ - widthOf(inner);
    if (op_ == Op::SignExtend)
      return analysis.signBits(source) > cut
                 ? Outcome{source, "the bits that were cut off are known to be copies of the sign"}
                 : Outcome();
    // Measured: LLVM keeps the pair after an `and`, whatever its mask.
    if (!is(source, Op::And) && analysis.knownBits(source).leadingZeros() >= cut)
      return {source, "the bits that were cut off are known to be 0"};
    return {};
  }

  Outcome inRegister(Value operand, Value type) {
    const uint32_t from = widthNamedBy(graph_, type);
    if (op_ == Op::SignExtendInRegister && is(operand, Op::Poison))
      return {operand, "poison spreads"};
    if (from == width_)
      return {operand, "the two types are the same"};
    if (op_ != Op::SignExtendInRegister || from == 0 || from > width_)
      return {};
    if (is(operand, Op::Undef))
      return {constant(0), "the undefined value may be 0"};
    return isConstant(operand)
               ? computed(integer(operand).resized(from, false).resized(width_, true))
               : Outcome();
  }

  Outcome comparison(Value left, Value right, Value code) {
    if (!is(code, Op::Condition) || !Integer::holds(widthOf(left)))
      return {};
    const bool hasUndefined = isUndefined(left) || isUndefined(right);
    const Condition condition(symbols_.name(graph_.form(code).opcode));
    if (!condition.isValid)
      return {};
    if (condition.ifLess == condition.ifEqual && condition.ifEqual == condition.ifGreater)
      return {constant(condition.ifEqual ? 1 : 0), "the condition does not look at its operands"};
    if ((hasUndefined && condition.ifLess == condition.ifGreater) ||
        (isUndefined(left) && isUndefined(right)))
      return {width_ == 1 ? undef() : constant(0),
              "an undefined operand can make it true or false"};
    if (hasUndefined || left == right)
      return {constant(condition.ifEqual ? 1 : 0),
              hasUndefined ? "the undefined operand may equal the other" : "a value equals itself"};
    if (isConstant(left) && isConstant(right))
      return {constant(condition.holds(integer(left), integer(right)) ? 1 : 0),
              "both operands are constants"};
    return {};
  }

  Outcome selection(Value condition, Value ifTrue, Value ifFalse) {
    if (isUndefined(condition))
      return {isConstant(ifTrue) ? ifTrue : ifFalse,
              "an undefined condition may choose either arm"};
    if (isUndefined(ifTrue) || isUndefined(ifFalse)) {
      const Value other = isUndefined(ifTrue) ? ifFalse : ifTrue;
      if (Analysis(graph_, builder_.budget).isDefined(other, true))
        return {other, "the undefined arm may equal the other"};
      return rewrite(typed(builder_.forms.freeze), {other},
                     "the undefined arm may equal the other, once that cannot be poison");
    }
    if (isZero(condition) || (isConstant(condition) && integer(condition).upTo(2) == 1))
      return {isZero(condition) ? ifFalse : ifTrue, "the condition is a constant"};
    return ifTrue == ifFalse ? Outcome{ifTrue, "both arms are the same"} : Outcome();
  }

  Builder &builder_;
  Graph &graph_;
  Symbols &symbols_;
  Call &call_;
  Op op_;
  uint32_t width_;
};

} // namespace

bool mayFold(const Graph &graph, const Form &form, std::span<const Value> operands) {
  const Op op = graph.symbols.row(form).op;
  if (op == Op::TokenFactor)
    return operands.size() == 1 || operands.size() == 2;
  return op >= Op::Add && Integer::holds(graph.symbols.width(form.types));
}

Outcome fold(Builder &builder, Call &call) { return Folder(builder, call).fold(); }

} // namespace dagfold::seldag
