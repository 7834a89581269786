#pragma once

#include <algorithm>
#include <random>

#include <llvm/IR/MDBuilder.h>

#include "author.h"

/// Writes a script from a seed. It chooses each line by the real DAG as it stands, so every line
/// is valid. Few types and few opcodes make twins, and so cascades, likely.
class RandomAuthor : Author {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): each script seeds it.
  explicit RandomAuthor(RealDag &real) : Author(real) {
    llvm::MDBuilder builder(real.context);
    for (llvm::MDNode *&range : ranges_) {
      range = builder.createRange(llvm::APInt(8, 0), llvm::APInt(8, 2 + (&range - ranges_.data())));
      real.module.getOrInsertNamedMetadata("ranges")->addOperand(range);
    }
  }

  void write(unsigned seed, unsigned mostLines, llvm::raw_ostream &out) {
    random_.seed(seed);
    static constexpr std::array kWidths{1U, 8U, 16U, 32U, 64U, 32U, 64U, 128U, 7U, 33U, 200U};
    widths_.resize(1 + below(3));
    for (unsigned &width : widths_)
      width = pick(kWidths);
    binaryCount_ = chance(50) ? 1 + below(3) : kBinary.size();
    leafPercent_ = chance(50) ? 5 : 30;
    const unsigned lines = 20 + below(150);
    scribe_.clear();
    for (unsigned line = 0; line < std::min(lines, mostLines); ++line)
      step();
    finish(out);
  }

private:
  static constexpr unsigned kUnusedOpcode = 402;

  unsigned below(size_t count) { return random_() % count; }
  bool chance(unsigned percent) { return below(100) < percent; }
  template <typename Items> Items::value_type pick(const Items &items) {
    return items[below(items.size())];
  }
  EVT anyType() { return integer(pick(widths_)); }
  Opcode anyBinary() { return kBinary[below(binaryCount_)]; }
  unsigned anyFlags() { return chance(60) ? 0 : below(chance(90) ? 32 : 1U << kFlagNames.size()); }

  void step() {
    const unsigned roll = below(1000);
    if (roll < 270)
      arithmetic();
    else if (roll < 370)
      resizing();
    else if (roll < 450)
      choosing();
    else if (roll < 540)
      memory();
    else if (roll < 640)
      plumbing();
    else if (roll < 760)
      nearTwin();
    else if (roll < 870)
      replace();
    else if (roll < 910)
      update();
    else if (roll < 950)
      morph();
    else if (roll < 980)
      find();
    else if (roll < 992)
      scribe_.setRoot(pick(scribe_.values()));
    else if (roll < 998)
      prune();
    else {
      scribe_.line("clear");
      scribe_.clear();
    }
  }

  // Operands.

  llvm::APInt anyBits(unsigned width) {
    const std::array<uint64_t, 4> words{random_(), random_(), random_(), random_()};
    const llvm::APInt noise = llvm::APInt(256, words).trunc(width);
    const auto small = [&](uint64_t value) { return llvm::APInt(64, value).zextOrTrunc(width); };
    return pick(std::array{small(0), small(1), small(1), small(2), small(below(width + 2)), noise,
                           noise.ashr(below(width)), llvm::APInt::getAllOnes(width),
                           llvm::APInt::getSignedMinValue(width),
                           llvm::APInt::getSignedMaxValue(width)});
  }

  Written integerLeaf(EVT type) {
    if (chance(12))
      return scribe_.leaf(chance(60) ? dag_.getUNDEF(type) : dag_.getPOISON(type));
    const llvm::APInt bits = anyBits(type.getSizeInBits());
    const bool isTarget = chance(4);
    return constant(bits, isTarget, chance(4));
  }

  Written anyLeaf() {
    const bool isTarget = chance(50);
    const unsigned number = below(2);
    switch (below(7)) {
    case 0:
      return scribe_.leaf(dag_.getConstantFP(pick(std::array{0.0, -0.0, 1.5, 1e10}), place_,
                                             number == 0 ? MVT::f32 : MVT::f64, isTarget));
    case 1:
      return scribe_.leaf(dag_.getGlobalAddress(real_.function, place_, MVT::i64,
                                                pick(std::array{0, 8, -8}), isTarget,
                                                isTarget ? number : 0));
    case 2:
      return scribe_.leaf(dag_.getFrameIndex(static_cast<int>(number) - 1, MVT::i64, isTarget));
    case 3: {
      const char *name = pick(std::array{"memcpy", "memset"});
      return scribe_.leaf(isTarget ? dag_.getTargetExternalSymbol(name, MVT::i64, number)
                                   : dag_.getExternalSymbol(name, MVT::i64));
    }
    case 4:
      return scribe_.leaf(dag_.getJumpTable(static_cast<int>(number), MVT::i64, isTarget));
    case 5:
      return scribe_.leaf(dag_.getRegister(llvm::Register(50 + number), anyType()));
    default:
      return integerLeaf(anyType());
    }
  }

  /// A name of that type, most often a recent one; none if there is none.
  Written named(EVT type) {
    Writtens fitting;
    for (const Written &known : scribe_.values()) {
      if (known.value.getValueType() == type)
        fitting.push_back(known);
    }
    if (fitting.empty())
      return {};
    const size_t reach = chance(50) ? std::min<size_t>(fitting.size(), 3) : fitting.size();
    return fitting[fitting.size() - 1 - below(reach)];
  }

  Written operand(EVT type) {
    Written known = named(type);
    if (!type.isScalarInteger())
      return known;
    if (chance(4)) {
      const Opcode opcode = anyBinary();
      const Writtens operands{operand(type), operand(type)};
      return {std::string("(") + opcode.name + ":" + listed(type) + listed(operands) + ")",
              get(opcode, type, operands, 0)};
    }
    return known.value && !chance(leafPercent_) ? known : integerLeaf(type);
  }
  Written chain() { return chance(50) ? entry() : named(MVT::Other); }

  // Lines that build.

  void arithmetic() {
    const EVT type = anyType();
    if (chance(85)) {
      const Opcode opcode = anyBinary();
      const bool isShift = opcode.number >= ISD::SHL && opcode.number <= ISD::ROTR;
      // LLVM requires that the type of a shift's amount can hold every amount.
      const Writtens operands{operand(type), operand(isShift && chance(30) ? integer(64) : type)};
      node(opcode, type, operands, anyFlags());
    } else if (chance(25)) {
      const Opcode opcode = pick(kFunnels);
      node(opcode, type, {operand(type), operand(type), operand(type)});
    } else {
      const Opcode opcode = kUnary[below(kUnary.size() - (type.getSizeInBits() % 16 == 0 ? 0 : 1))];
      node(opcode, type, {operand(type)});
    }
  }

  void resizing() {
    const EVT from = anyType();
    const EVT to = anyType();
    const Writtens operands{named(from).value && chance(90) ? named(from) : integerLeaf(from)};
    const unsigned flags = anyFlags();
    SDValue source = operands[0].value;
    while (ISD::isExtOpcode(source.getOpcode()) || source.getOpcode() == ISD::TRUNCATE) {
      source = source.getOperand(0);
      if (source.getValueType() == to && !hasPlainBits(source))
        return;
    }
    if (chance(15) && to.bitsLE(from))
      node(pick(kInRegister), from, {operands[0], scribe_.leaf(dag_.getValueType(to))});
    else
      node(to.bitsLT(from) ? kTruncate : pick(kExtensions), to, operands, flags);
  }

  void choosing() {
    const EVT type = anyType();
    const EVT truth = anyType();
    const unsigned flags = anyFlags();
    if (chance(50))
      node(kSelect, type, {operand(truth), operand(type), operand(type)}, flags);
    else
      node(kSetCC, truth,
           {operand(type), operand(type), scribe_.leaf(dag_.getCondCode(pick(kConditions)))},
           flags);
  }

  llvm::MachineMemOperand *access(llvm::MachineMemOperand::Flags flags, EVT type, bool isAtomic) {
    using Operand = llvm::MachineMemOperand;
    if (chance(20))
      flags |= pick(std::array{Operand::MOVolatile, Operand::MONonTemporal, Operand::MOInvariant,
                               Operand::MODereferenceable});
    const llvm::Value *base = real_.function->getArg(below(2));
    llvm::MachinePointerInfo where(base, chance(25) ? 2 : 0);
    if (chance(15))
      where = llvm::MachinePointerInfo(below(2));
    const llvm::Align alignment(1U << below(5));
    const llvm::MDNode *range =
        (flags & Operand::MOLoad) != 0 && chance(40) ? pick(ranges_) : nullptr;
    const auto ordering = !isAtomic    ? llvm::AtomicOrdering::NotAtomic
                          : chance(50) ? llvm::AtomicOrdering::Monotonic
                                       : llvm::AtomicOrdering::SequentiallyConsistent;
    return real_.machineFunction.getMachineMemOperand(where, flags, type.getStoreSize(), alignment,
                                                      llvm::AAMDNodes(), range,
                                                      llvm::SyncScope::System, ordering);
  }

  /// Makes the same access once or twice, with attributes that may differ.
  void memory() {
    using Operand = llvm::MachineMemOperand;
    const EVT type = anyType();
    const Written before = chain();
    const Written address = scribe_.leaf(dag_.getFrameIndex(0, MVT::i64));
    const Written pointer = chance(50) && named(MVT::i64).value ? named(MVT::i64) : address;
    const Written offset = scribe_.leaf(dag_.getUNDEF(MVT::i64));
    const Written stored = named(type);
    const unsigned kind = stored.value ? below(6) : 0;
    for (unsigned count = 1 + below(3); count > 0; --count) {
      const EVT narrow = type.bitsGT(MVT::i8) && chance(30) ? MVT::i8 : type;
      const auto extension =
          narrow == type ? ISD::NON_EXTLOAD : pick(std::array{ISD::ZEXTLOAD, ISD::SEXTLOAD});
      Operand *const operand =
          access(kind == 5 ? Operand::MOLoad | Operand::MOStore
                           : (kind == 2 || kind == 3 ? Operand::MOStore : Operand::MOLoad),
                 narrow, kind > 3);
      // A hit changes what the node says, so its text is taken from one that has no twin.
      const auto make = [&](SDValue after) {
        if (kind < 2)
          return dag_.getLoad(ISD::UNINDEXED, extension, type, place_, after, pointer.value,
                              offset.value, narrow, operand);
        if (kind < 4)
          return dag_.getTruncStore(after, place_, stored.value, pointer.value, narrow, operand);
        if (kind == 4)
          return dag_.getAtomicLoad(extension, place_, narrow, type, after, pointer.value, operand);
        return dag_.getAtomic(ISD::ATOMIC_LOAD_ADD, place_, narrow, after, pointer.value,
                              stored.value, operand);
      };
      const SDValue apart(dag_.getMachineNode(0, place_, MVT::Other, MVT::Glue, {}), 0);
      llvm::SDNode *const sample = make(apart).getNode();
      const std::vector<EVT> types(sample->value_begin(), sample->value_end());
      const std::string head =
          listed(types) + " = " + sample->getOperationName(&dag_) + scribe_.details(*sample);
      dag_.DeleteNode(sample);
      dag_.DeleteNode(apart.getNode());
      const Writtens operands = kind < 2    ? Writtens{before, pointer, offset}
                                : kind < 4  ? Writtens{before, stored, pointer, offset}
                                : kind == 4 ? Writtens{before, pointer}
                                            : Writtens{before, pointer, stored};
      scribe_.define(head + listed(operands), make(before.value), types.size());
    }
  }

  /// A machine opcode or one of the target's own, neither of which folds.
  unsigned anyOpaque() { return chance(50) ? ~(400 + below(2)) : ISD::BUILTIN_OP_END + below(2); }

  /// A key holds the address of its list of types, and LLVM has two lists for a single type.
  llvm::SDVTList listOf(llvm::ArrayRef<EVT> types) {
    return types.size() == 1 ? dag_.getVTList(types[0]) : dag_.getVTList(types);
  }

  SDValue getOpaque(unsigned opcode, llvm::ArrayRef<EVT> types, const Writtens &operands) {
    if (static_cast<int>(opcode) < 0)
      return {dag_.getMachineNode(~opcode, place_, listOf(types), valuesOf(operands)), 0};
    return get({opcode, ""}, types, operands, 0);
  }

  std::string nameOf(unsigned opcode) {
    llvm::SDNode *const sample = getOpaque(opcode, {MVT::Other, MVT::Glue}, {}).getNode();
    std::string name = sample->getOperationName(&dag_);
    dag_.DeleteNode(sample);
    return name;
  }

  void opaque(unsigned opcode, llvm::ArrayRef<EVT> types, const Writtens &operands) {
    const std::string head = listed(types) + " = " + nameOf(opcode);
    scribe_.define(head + listed(operands), getOpaque(opcode, types, operands), types.size());
  }

  void plumbing() {
    const EVT type = anyType();
    const unsigned roll = below(10);
    if (roll < 3) {
      input(below(4), type);
    } else if (roll < 5) {
      Writtens chains;
      for (unsigned count = 1 + below(3); count > 0; --count)
        chains.push_back(chain());
      node(kTokenFactor, {MVT::Other}, chains);
    } else if (roll == 5) {
      Writtens operands{chain(), virtualRegister(below(2), type), operand(type)};
      if (const Written glue = named(MVT::Glue); glue.value && chance(50))
        operands.push_back(glue);
      const std::array<EVT, 2> types{MVT::Other, MVT::Glue};
      node(kCopyToReg, llvm::ArrayRef(types).take_front(1 + below(2)), operands);
    } else if (roll == 6) {
      const Written leaf = integerLeaf(type);
      scribe_.define(listed(type) + " = " + leaf.value->getOperationName(&dag_) +
                         scribe_.details(*leaf.value.getNode()),
                     leaf.value);
    } else if (roll == 7) {
      shuffle();
    } else {
      const std::array<EVT, 3> types{type, MVT::Other, MVT::Glue};
      const Writtens operands{anyLeaf(), chance(50) ? chain() : operand(type)};
      const unsigned opcode = anyOpaque();
      opaque(opcode, llvm::ArrayRef(types).take_front(1 + below(3)), operands);
    }
  }

  /// LLVM rewrites a shuffle that could do with one input, so these need both.
  void shuffle() {
    const Writtens operands{input(8, MVT::v4i32), input(9, MVT::v4i32)};
    const bool isFirst = chance(50);
    const SDValue made = dag_.getVectorShuffle(MVT::v4i32, place_, operands[0].value,
                                               operands[1].value, {0, 5, isFirst ? -1 : 2, 7});
    scribe_.define(std::string("v4i32 = vector_shuffle<0,5,") + (isFirst ? "u" : "2") + ",7>" +
                       listed(operands),
                   made);
  }

  /// Copies a chain of users onto another value, and then replaces that by the first.
  void nearTwin() {
    const EVT type = anyType();
    const Written first = input(below(4), type);
    const Written second = input(below(4), type);
    std::array<Writtens, 2> sides{Writtens{first}, Writtens{second}};
    for (unsigned count = 1 + below(4); count > 0; --count) {
      const Opcode opcode = anyBinary();
      const size_t other = below(sides[0].size());
      const unsigned firstSide = below(2);
      for (const unsigned side : {firstSide, 1 - firstSide}) {
        const Writtens operands{sides[side].back(), sides[chance(85) ? side : 1 - side][other]};
        sides[side].push_back(node(opcode, type, operands, anyFlags()));
      }
    }
    if (chance(60))
      replace(second, first);
  }

  // Lines that change.

  static bool reaches(const llvm::SDNode *from, const llvm::SDNode *to) {
    return from == to || from->hasPredecessor(to);
  }

  void replace(const Written &from, const Written &to) {
    for (const llvm::SDUse &use : from.value->uses()) {
      if (use.get() == from.value && reaches(to.value.getNode(), use.getUser()))
        return;
    }
    scribe_.line("replace " + from.text + " with " + to.text);
    dag_.ReplaceAllUsesOfValueWith(from.value, to.value);
  }

  void replace() {
    const Written from = pick(scribe_.values());
    const EVT type = from.value.getValueType();
    replace(from, type.isScalarInteger() && chance(20) ? integerLeaf(type) : named(type));
  }

  /// A node that has operands, by a name of its first result; or none.
  Written anyUser() {
    const Written known = pick(scribe_.values());
    const bool isWhole = known.value.getResNo() == 0 && known.value.getNumOperands() > 0;
    return isWhole ? known : Written();
  }

  /// The operands of a node by name; fewer if one has none.
  Writtens operandsOf(const llvm::SDNode &user) {
    Writtens operands;
    for (const SDValue value : user.op_values()) {
      const auto known = std::ranges::find(scribe_.values(), value, &Written::value);
      if (known != scribe_.values().end())
        operands.push_back(*known);
      else if (value.getNumOperands() == 0)
        operands.push_back(scribe_.leaf(value));
    }
    return operands;
  }

  static bool wouldCycle(const Written &user, const Writtens &operands) {
    return std::ranges::any_of(operands, [&](const Written &operand) {
      return !operand.value || reaches(operand.value.getNode(), user.value.getNode());
    });
  }

  /// Neither `UpdateNodeOperands` nor `MorphNodeTo` merges: each leaves that to its caller.
  void mergeInto(llvm::SDNode *old, llvm::SDNode *twin) {
    if (twin == old)
      return;
    // It is still in the map under its old key, where a changed user could be merged into it.
    const std::vector<SDValue> operands(old->op_begin(), old->op_end());
    dag_.MorphNodeTo(old, ~kUnusedOpcode, old->getVTList(), operands);
    dag_.ReplaceAllUsesWith(old, twin);
    scribe_.NodeDeleted(old, twin);
    dag_.DeleteNode(old);
  }

  void update() {
    const Written user = anyUser();
    if (!user.value)
      return;
    Writtens operands = operandsOf(*user.value.getNode());
    if (operands.size() != user.value.getNumOperands())
      return;
    for (Written &operand : operands) {
      const bool isLabel = llvm::isa<llvm::CondCodeSDNode, llvm::VTSDNode>(operand.value);
      if (!isLabel && chance(50))
        operand = named(operand.value.getValueType());
    }
    if (wouldCycle(user, operands))
      return;
    scribe_.line("update " + user.text + listed(operands));
    mergeInto(user.value.getNode(),
              dag_.UpdateNodeOperands(user.value.getNode(), valuesOf(operands)));
  }

  void morph() {
    const Written user = anyUser();
    if (!user.value)
      return;
    llvm::SDNode *const old = user.value.getNode();
    std::vector<EVT> types(old->value_begin(), old->value_end());
    const bool isGlueFree = types.size() > 1 && types.back() == MVT::Glue &&
                            !old->hasAnyUseOfValue(types.size() - 1) &&
                            dag_.getRoot().getNode() != old;
    if (isGlueFree && chance(50))
      types.pop_back();
    const bool isPlain = types.size() == 1 && types[0].isScalarInteger() && chance(50);
    const Opcode binary = anyBinary();
    const unsigned opcode = isPlain ? binary.number : anyOpaque();
    const Writtens operands =
        !isPlain && chance(50) ? operandsOf(*old) : Writtens{named(types[0]), named(types[0])};
    if (operands.empty() || wouldCycle(user, operands))
      return;
    std::erase_if(scribe_.values(), [&](const Written &known) {
      return known.value.getNode() == old && known.value.getResNo() >= types.size();
    });
    scribe_.line("morph " + user.text + " " + (isPlain ? binary.name : nameOf(opcode)) + ":" +
                 listed(types) + listed(operands));
    llvm::SDNode *twin = nullptr;
    {
      // Morphing deletes the operands that it leaves unused, even these.
      const llvm::HandleSDNode root(dag_.getRoot());
      const llvm::HandleSDNode start(dag_.getEntryNode());
      twin = dag_.MorphNodeTo(old, opcode, listOf(types), valuesOf(operands));
    }
    mergeInto(old, twin);
  }

  void find() {
    const EVT type = anyType();
    Opcode opcode = anyBinary();
    Writtens operands{named(type), named(type)};
    const Written user = named(type);
    if (user.value && user.value.getNumOperands() == 2 && chance(60)) {
      const auto known = std::ranges::find(kBinary, user.value.getOpcode(), &Opcode::number);
      opcode = known != kBinary.end() ? *known : opcode;
      operands = known != kBinary.end() ? operandsOf(*user.value.getNode()) : operands;
    }
    if (operands.size() != 2 || !operands[0].value)
      return;
    scribe_.line("find " + listed(type) + " = " + opcode.name + listed(operands));
    scribe_.answer(dag_.doesNodeExist(opcode.number, dag_.getVTList(type), valuesOf(operands)));
  }

  void prune() {
    scribe_.line("prune");
    const llvm::HandleSDNode start(dag_.getEntryNode());
    dag_.RemoveDeadNodes();
  }

  std::mt19937_64 random_;
  std::vector<unsigned> widths_;
  size_t binaryCount_ = 0;
  unsigned leafPercent_ = 0;
  std::array<llvm::MDNode *, 2> ranges_{};
};
