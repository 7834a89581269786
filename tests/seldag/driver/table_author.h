#pragma once

#include "author.h"

/// Writes a script for each width, with every opcode that folds on every kind of operand.
class TableAuthor : Author {
public:
  using Author::Author;

  void write(unsigned width, llvm::raw_ostream &out) {
    scribe_.clear();
    const EVT type = integer(width);
    const Writtens all = operands(width);
    for (const Written &left : all) {
      for (const Opcode opcode : kUnary) {
        if (opcode.number != ISD::BSWAP || width % 16 == 0)
          node(opcode, type, {node(opcode, type, {left})});
      }
      resizeTwice(left, width);
      for (const Written &right : all) {
        for (const Opcode opcode : kBinary)
          node(opcode, type, {left, right});
        for (const ISD::CondCode condition : kConditions)
          node(kSetCC, integer(8), {left, right, scribe_.leaf(dag_.getCondCode(condition))});
      }
    }
    finish(out);

    scribe_.clear();
    const Writtens choices = operands(width);
    for (const Written &first : choices) {
      for (const Written &second : choices) {
        for (const Written &third : choices) {
          node(kSelect, type, {first, second, third});
          for (const Opcode opcode : kFunnels)
            node(opcode, type, {first, second, third});
        }
      }
    }
    finish(out);

    scribe_.clear();
    writePoisons(width);
    finish(out);

    scribe_.clear();
    writeKnownBits(width);
    finish(out);
  }

private:
  /// A `select` with one undefined arm comes to the other, frozen if that may be poison.
  void writePoisons(unsigned width) {
    const EVT type = integer(width);
    const Writtens all = operands(width);
    const Written &input = all[0];
    const auto choose = [&](const Written &value) {
      const EVT chosen = value.value.getValueType();
      node(kSelect, chosen, {input, scribe_.leaf(dag_.getUNDEF(chosen)), value});
      node(kFreeze, chosen, {value});
    };
    const Written doubtful =
        node(kBinary[1], type, {all[1], all[1]}, llvm::SDNodeFlags::NoSignedWrap);
    Writtens others = all;
    others.push_back(doubtful);
    others.push_back(node(kBinary[3], type, {input, all[6]}));
    others.push_back(node(kBinary[4], type, {input, all[6]}));
    for (const Written &other : others) {
      choose(other);
      for (const Opcode opcode : kBinary)
        choose(node(opcode, type, {input, other}));
      for (const Opcode opcode : kUnary) {
        if (opcode.number != ISD::BSWAP || width % 16 == 0)
          choose(node(opcode, type, {other}));
      }
      for (const Opcode opcode : kFunnels)
        choose(node(opcode, type, {input, input, other}));
      for (const Opcode opcode : kInRegister)
        choose(node(opcode, type, {other, scribe_.leaf(dag_.getValueType(MVT::i1))}));
      for (const Written &resized : resize(other, width))
        choose(resized);
      choose(node(kFreeze, type, {other}));
      choose(node(kSelect, type, {input, all[1], other}));
      choose(node(kSetCC, type, {input, other, scribe_.leaf(dag_.getCondCode(ISD::SETLT))}));
    }
    for (unsigned bit = 0; bit < kFlagNames.size(); ++bit)
      choose(node(kBinary[bit], type, {all[1], input}, 1U << bit));
    Written deep = input;
    for (unsigned depth = 0; depth < 9; ++depth)
      choose(deep = node(kBinary[1], type, {deep, deep}));
  }

  /// An extension undoes a truncation where the bits that were cut off are known.
  void writeKnownBits(unsigned width) {
    const EVT type = integer(width);
    const EVT narrow = integer((width + 3) / 4);
    const Written byte = input(2, narrow);
    const Writtens all = operands(width);
    Writtens known{all[0], all[5], all[6], all[8], all[11]};
    for (const Opcode opcode : kExtensions)
      known.push_back(node(opcode, type, {byte}));
    for (const Opcode opcode : kInRegister)
      known.push_back(node(opcode, type, {all[0], scribe_.leaf(dag_.getValueType(narrow))}));
    known.push_back(
        node(kSetCC, type, {byte, input(3, narrow), scribe_.leaf(dag_.getCondCode(ISD::SETLT))}));
    const auto cutAndExtend = [&](const Written &value) {
      for (const unsigned kept : {1U, (width + 3) / 4, (width + 3) / 4 + 1, width - 1}) {
        if (kept == 0 || kept >= width || !hasPlainBits(value.value))
          continue;
        const Written cut = node(kTruncate, integer(kept), {value});
        node(kExtensions[0], type, {cut});
        node(kExtensions[1], type, {cut});
      }
    };
    for (const Written &left : known) {
      cutAndExtend(left);
      for (const Written &right : known) {
        for (const Opcode opcode : llvm::ArrayRef(kBinary).take_front(9))
          cutAndExtend(node(opcode, type, {left, right}));
        cutAndExtend(node(kSelect, type, {all[1], left, right}));
      }
    }
  }

  Writtens operands(unsigned width) {
    const auto number = [&](uint64_t value) { return llvm::APInt(64, value).zextOrTrunc(width); };
    return {input(0, integer(width)),
            input(1, integer(width)),
            scribe_.leaf(dag_.getUNDEF(integer(width))),
            scribe_.leaf(dag_.getPOISON(integer(width))),
            constant(number(0)),
            constant(number(1)),
            constant(number(3)),
            constant(number(width)),
            constant(llvm::APInt::getAllOnes(width)),
            constant(llvm::APInt::getSignedMinValue(width)),
            constant(number(0), false, true),
            constant(number(5), false, true),
            constant(number(6), true)};
  }

  void resizeTwice(const Written &operand, unsigned width) {
    for (const Opcode opcode : kInRegister) {
      for (const unsigned from : {1U, (width + 1) / 2, width})
        node(opcode, integer(width), {operand, scribe_.leaf(dag_.getValueType(integer(from)))});
    }
    for (const Written &once : resize(operand, width))
      resize(once, width);
  }

  Writtens resize(const Written &operand, unsigned width) {
    const uint64_t from = operand.value.getScalarValueSizeInBits();
    Writtens results;
    for (const unsigned to : {(width + 3) / 4, (width + 1) / 2, width, width * 2, width * 4}) {
      for (const Opcode opcode : kExtensions) {
        if (to >= from)
          results.push_back(node(opcode, integer(to), {operand}));
      }
      if (to <= from)
        results.push_back(node(kTruncate, integer(to), {operand}));
    }
    return results;
  }
};
