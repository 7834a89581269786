#include "seldag/lab.h"

#include <array>
#include <memory>
#include <vector>

#include "seldag/dag_run.h"
#include "seldag/usage.h"

namespace dagfold::seldag {
namespace {

constexpr auto kSwitches = std::to_array<inspect::Switch>({
    {"folding", "Fold", "Work out constants and identities before the lookup, as getNode does."},
    {"merging", "Merge", "Keep equal nodes as one, through the CSE map."},
});

/// In the order of `Kind`.
constexpr auto kKeyKinds = std::to_array<inspect::KeyKind>({
    {"operation", "operation"},
    {"constant", "constant"},
    {"register", "register"},
    {"symbol", "symbol"},
    {"leaf", "leaf"},
    {"memory", "memory"},
    {"target", "target"},
});

constexpr auto kCommentStarts = std::to_array<std::string_view>({"//", ";", "#"});

constexpr auto kKeywords = std::to_array<inspect::Word>({
    {"replace", "keyword", "replace A with B",
     "Moves every use of the value A to B. A user that comes to equal another node is merged with "
     "it, and so on through its users."},
    {"with", "keyword", "replace A with B", "Comes before the value that takes the uses."},
    {"update", "keyword", "update NODE OPERAND, …",
     "Gives a node other operands of the same types, and merges it if it then has a twin."},
    {"morph", "keyword", "morph NODE OPCODE:TYPES OPERAND, …",
     "Turns a node into another in place, as instruction selection does. Operands that are left "
     "unused are deleted."},
    {"root", "keyword", "root NODE",
     "Chooses the node that prune keeps. Until then it is the last one written."},
    {"prune", "keyword", "prune", "Deletes every node that the root does not need."},
    {"clear", "keyword", "clear", "Deletes every node, and frees every name."},
    {"find", "keyword", "find OPCODE OPERAND, …",
     "Looks a node up in the map as it is written, and makes none."},
    {"nuw", "flag", "add nuw A, B",
     "Poison if it wraps without a sign. On a hit, a flag stays only if both nodes have it."},
    {"nsw", "flag", "add nsw A, B",
     "Poison if it wraps with a sign. On a hit, a flag stays only if both nodes have it."},
    {"exact", "flag", "srl exact A, B", "Poison if a bit that is set is lost."},
    {"disjoint", "flag", "or disjoint A, B", "Poison if both have some bit set."},
    {"nneg", "flag", "zero_extend nneg A", "Poison if the operand is negative."},
    {"samesign", "flag", "setcc samesign A, B, CONDITION", "Poison if the signs differ."},
    {"ch", "type", "t5: i32,ch = …", "A chain, which orders side effects and holds no value."},
    {"glue", "type", "t5: ch,glue = …",
     "Ties a node to its one user. A node that produces glue stays out of the map."},
    {"i1", "type", "i1", "An integer of 1 bit."},
    {"i8", "type", "i8", "An integer of 8 bits."},
    {"i16", "type", "i16", "An integer of 16 bits."},
    {"i32", "type", "i32", "An integer of 32 bits, and the type of whatever nothing else decides."},
    {"i64", "type", "i64", "An integer of 64 bits."},
    {"f32", "type", "f32", "A floating value of 32 bits."},
    {"f64", "type", "f64", "A floating value of 64 bits."},
});

std::vector<inspect::Word> allWords() {
  std::vector<inspect::Word> words(kKeywords.begin(), kKeywords.end());
  for (const Opcode &opcode : opcodes().subspan(kUnknownOpcodes))
    words.push_back(
        {opcode.name, opcode.shape == Shape::Leaf ? "leaf" : "operator", opcode.form, opcode.help});
  return words;
}

} // namespace

const inspect::Language &language() {
  static const std::vector<inspect::Word> kWords = allWords();
  static const inspect::Language kLanguage{
      .name = "seldag",
      .extension = ".dag",
      .switches = kSwitches,
      .words = kWords,
      .keyKinds = kKeyKinds,
      .commentStarts = kCommentStarts,
      .nameBytes = ".",
      .start = [](const inspect::RunInput &input) -> std::unique_ptr<inspect::Run> {
        return std::make_unique<DagRun>(input);
      },
      .usage = usageAfter};
  return kLanguage;
}

} // namespace dagfold::seldag
