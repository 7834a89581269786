// What makes two nodes equal. Mostly that is all of their words. But members of a type with an
// identifier go by name, a few numbers do not count, and wide nodes hold their operands in a tree.

#include <algorithm>
#include <array>

#include "metadata/graph.h"

namespace dagfold::metadata {
namespace {

/// A node with more operands than this keeps them in chunks of `kChunkSize`, and those in chunks
/// again, so that changing one operand does not copy them all.
constexpr uint32_t kWidestKey = 32;
constexpr uint32_t kChunkSize = 8;

uint32_t chunksFor(uint32_t count) { return (count + kChunkSize - 1) / kChunkSize; }

/// Where the fields that the one-definition rule reads are, among all of a node's words.
struct OdrFields {
  static uint32_t of(Kind kind, std::string_view name) {
    const Schema &schema = schemaOf(kind);
    const Field &field = *schema.find(name);
    return field.position + (field.isOperand() ? 0 : static_cast<uint32_t>(schema.operands.size()));
  }

  uint32_t identifier = of(Kind::CompositeType, "identifier");
  uint32_t memberScope = of(Kind::DerivedType, "scope");
  uint32_t memberName = of(Kind::DerivedType, "name");
  uint32_t memberTag = of(Kind::DerivedType, "tag");
  uint32_t methodScope = of(Kind::Subprogram, "scope");
  uint32_t methodName = of(Kind::Subprogram, "linkageName");
  uint32_t methodParameters = of(Kind::Subprogram, "templateParams");
  uint32_t tagOfMembers = *vocabularyOf(Topic::Tag).valueOf("DW_TAG_member");
};

const OdrFields &odrFields() {
  static const OdrFields fields;
  return fields;
}

} // namespace

bool Graph::isOdrScope(uint32_t scope) const {
  return nodes_[scope].kind == Kind::CompositeType &&
         operands(NodeId(scope))[odrFields().identifier] != 0;
}

bool Graph::isUniquedByName(NodeId node) const {
  const uint32_t entry = (*this)[node].entry;
  return entry != 0 && static_cast<Kind>(interner_.tag(entry)) != (*this)[node].kind;
}

uint32_t Graph::chunk(std::span<const uint32_t> words) {
  budget_.charge(1);
  return interner_.getOrInsert({static_cast<uint8_t>(Kind::Chunk), 0, words});
}

Key Graph::keyOf(Kind kind, std::span<const uint32_t> words, uint32_t operandCount) {
  const OdrFields &odr = odrFields();
  if (kind == Kind::DerivedType && words[odr.memberTag] == odr.tagOfMembers &&
      words[odr.memberName] != 0 && isOdrScope(words[odr.memberScope]))
    return builder_.clear()
        .addWord(words[odr.memberScope])
        .addWord(words[odr.memberName])
        .key(static_cast<uint8_t>(Kind::OdrMember));
  // A subprogram that is uniqued is always a declaration.
  if (kind == Kind::Subprogram && words[odr.methodName] != 0 && isOdrScope(words[odr.methodScope]))
    return builder_.clear()
        .addWord(words[odr.methodScope])
        .addWord(words[odr.methodName])
        .addWord(words[odr.methodParameters])
        .key(static_cast<uint8_t>(Kind::OdrMethod));
  if (const std::vector<uint8_t> &uncompared = schemaOf(kind).uncompared; !uncompared.empty()) {
    keyWords_.truncate(0);
    keyWords_.append(words);
    for (const uint8_t position : uncompared)
      keyWords_[operandCount + position] = 0;
    words = keyWords_.from(0);
  }
  if (operandCount <= kWidestKey)
    return {static_cast<uint8_t>(kind), 0, words};

  keyWords_.truncate(0);
  keyWords_.append(words.first(operandCount));
  while (keyWords_.size() > kWidestKey) {
    const uint32_t count = chunksFor(keyWords_.size());
    for (uint32_t index = 0; index < count; ++index) {
      const std::span<const uint32_t> rest = keyWords_.from(index * kChunkSize);
      keyWords_[index] = chunk(rest.first(std::min<size_t>(rest.size(), kChunkSize)));
    }
    keyWords_.truncate(count);
  }
  keyWords_.append(words.subspan(operandCount));
  return {static_cast<uint8_t>(kind), operandCount, keyWords_.from(0)};
}

/// `reach` is the number of operands under the chunk when it is full.
uint32_t Graph::changedChunk(uint32_t entry, uint32_t reach, uint32_t operand, uint32_t to) {
  if (reach == 1)
    return to;
  std::array<uint32_t, kChunkSize> parts{};
  const size_t count = interner_.words(entry).size();
  std::ranges::copy(interner_.words(entry), parts.begin());
  reach /= kChunkSize;
  parts[operand / reach] = changedChunk(parts[operand / reach], reach, operand % reach, to);
  return chunk(std::span(parts).first(count));
}

Key Graph::changedKey(NodeId node, uint32_t operand) {
  const Node &changed = (*this)[node];
  if (changed.operandCount <= kWidestKey)
    return keyOf(changed.kind, words(node), changed.operandCount);
  uint32_t reach = 1;
  for (uint32_t count = changed.operandCount; count > kWidestKey; count = chunksFor(count))
    reach *= kChunkSize;
  keyWords_.truncate(0);
  keyWords_.append(interner_.words(changed.entry));
  uint32_t &part = keyWords_[operand / reach];
  part = changedChunk(part, reach, operand % reach, operands(node)[operand]);
  return {static_cast<uint8_t>(changed.kind), changed.operandCount, keyWords_.from(0)};
}

} // namespace dagfold::metadata
