#pragma once

#include <string>
#include <vector>

#include "opcodes.h"
#include "scribe.h"

/// What both kinds of script are made of.
class Author {
public:
  explicit Author(RealDag &real) : real_(real), dag_(real.dag), scribe_(real.dag) {}

protected:
  using EVT = llvm::EVT;
  using MVT = llvm::MVT;
  using SDValue = llvm::SDValue;

  EVT integer(unsigned width) { return EVT::getIntegerVT(real_.context, width); }

  Written constant(const llvm::APInt &bits, bool isTarget = false, bool isOpaque = false) {
    return scribe_.leaf(
        dag_.getConstant(bits, place_, integer(bits.getBitWidth()), isTarget, isOpaque));
  }

  Written virtualRegister(unsigned index, EVT type) {
    return scribe_.leaf(dag_.getRegister(llvm::Register::index2VirtReg(index), type));
  }

  Written entry() { return {"t0", dag_.getEntryNode()}; }

  static std::string flagText(unsigned flags) {
    std::string text;
    for (size_t bit = 0; bit < kFlagNames.size(); ++bit)
      text += (flags >> bit & 1) != 0 ? kFlagNames[bit] : "";
    return text;
  }

  SDValue get(Opcode opcode, llvm::ArrayRef<EVT> types, const Writtens &operands, unsigned flags) {
    return dag_.getNode(opcode.number, place_, types, valuesOf(operands), llvm::SDNodeFlags(flags));
  }

  /// A line that calls `getNode`.
  Written node(Opcode opcode, llvm::ArrayRef<EVT> types, const Writtens &operands,
               unsigned flags = 0) {
    return scribe_.define(listed(types) + " = " + opcode.name + flagText(flags) + listed(operands),
                          get(opcode, types, operands, flags), types.size());
  }

  Written input(unsigned index, EVT type) {
    return node(kCopyFromReg, {type, MVT::Other}, {entry(), virtualRegister(index, type)});
  }

  /// Whether dagfold knows as much of a value's bits as LLVM does. docs/seldag.md lists the
  /// opcodes.
  static bool hasPlainBits(SDValue value, unsigned depth = 0) {
    if (depth == llvm::SelectionDAG::MaxRecursionDepth || value.getNumOperands() == 0)
      return true;
    switch (value.getOpcode()) {
    case ISD::CopyFromReg:
      return true;
    case ISD::LOAD:
      return llvm::cast<llvm::LoadSDNode>(value)->getRanges() == nullptr;
    case ISD::SHL:
    case ISD::SRL:
    case ISD::SRA: {
      const auto *amount = llvm::dyn_cast<llvm::ConstantSDNode>(value.getOperand(1));
      if (amount == nullptr || amount->getAPIntValue().uge(value.getScalarValueSizeInBits()))
        return false;
      break;
    }
    case ISD::ADD:
    case ISD::SUB:
    case ISD::AND:
    case ISD::OR:
    case ISD::XOR:
    case ISD::ZERO_EXTEND:
    case ISD::SIGN_EXTEND:
    case ISD::ANY_EXTEND:
    case ISD::TRUNCATE:
    case ISD::SIGN_EXTEND_INREG:
    case ISD::AssertSext:
    case ISD::AssertZext:
    case ISD::SELECT:
    case ISD::SETCC:
      break;
    default:
      return false;
    }
    return value->getFlags() == llvm::SDNodeFlags() &&
           llvm::all_of(value->op_values(),
                        [&](SDValue operand) { return hasPlainBits(operand, depth + 1); });
  }

  /// Prints the script and its graph. A last node uses every name, so the graph shows them all.
  void finish(llvm::raw_ostream &out) {
    const Writtens all = scribe_.values();
    llvm::SDNode *sink = dag_.getMachineNode(0, place_, MVT::Other, valuesOf(all));
    scribe_.define("ch = " + sink->getOperationName(&dag_) + listed(all), SDValue(sink, 0));
    scribe_.print(out);
  }

  RealDag &real_;
  llvm::SelectionDAG &dag_;
  Scribe scribe_;
  llvm::SDLoc place_;
};
