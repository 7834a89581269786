#include "seldag/memory.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace dagfold::seldag {
namespace {

/// The pieces of an access, in order.
struct Access {
  /// As in "<(volatile load acquire (s8)".
  std::string_view head;
  /// As in " from %ir.p + 4, align 2".
  std::string_view address;
  /// As in ", !tbaa !3, addrspace 1".
  std::string_view attributes;
  /// As in "), zext from i8>".
  std::string_view tail;
};

/// Where the parenthesis that an access opens is closed.
size_t endOfOperand(std::string_view text) {
  int depth = 0;
  bool isQuoted = false;
  for (size_t index = 1; index < text.size(); ++index) {
    isQuoted = isQuoted != (text[index] == '"');
    depth += !isQuoted && text[index] == '(' ? 1 : 0;
    if (!isQuoted && text[index] == ')' && --depth == 0)
      return index;
  }
  return text.size();
}

Access splitAccess(std::string_view text) {
  const std::string_view operand = text.substr(0, endOfOperand(text));
  const size_t attributes =
      std::min({operand.find(", !"), operand.find(", addrspace "), operand.size()});
  const size_t address = std::min({operand.find(" from "), operand.find(" into "),
                                   operand.find(" on "), operand.find(", "), attributes});
  return {operand.substr(0, address), operand.substr(address, attributes - address),
          operand.substr(attributes), text.substr(operand.size())};
}

/// The attribute that starts so, up to the next one; empty if there is none.
std::string_view attributeOf(std::string_view text, std::string_view start) {
  const size_t begin = std::min(text.find(start), text.size());
  return text.substr(begin, text.find(',', begin + 1) - begin);
}

uint64_t numberAfter(std::string_view text, std::string_view start) {
  uint64_t number = 0;
  if (const size_t begin = text.find(start); begin != std::string_view::npos)
    std::from_chars(text.data() + begin + start.size(), text.data() + text.size(), number);
  return number;
}

/// The alignment of the pointer before its offset. A dump leaves out one that equals the size.
uint64_t baseAlignment(const Access &access) {
  for (const std::string_view start : {", basealign ", ", align "}) {
    if (const uint64_t bytes = numberAfter(access.address, start))
      return bytes;
  }
  const uint64_t vectorBits = numberAfter(access.head, "(<") * numberAfter(access.head, " x s");
  return (std::max(vectorBits, numberAfter(access.head, " (s")) + 7) / 8;
}

void cut(std::string &text, std::string_view piece) {
  for (size_t at = text.find(piece); !piece.empty() && at != std::string::npos;
       at = text.find(piece, at))
    text.erase(at, piece.size());
}

} // namespace

std::string identityOfAccess(std::string_view access) {
  const Access parts = splitAccess(access);
  std::string identity(parts.head);
  for (const std::string_view ordering :
       {" unordered", " monotonic", " acquire", " release", " acq_rel", " seq_cst"})
    cut(identity, ordering);
  if (const size_t scope = identity.find(" syncscope("); scope != std::string::npos)
    identity.erase(scope, identity.find(')', scope) - scope + 1);
  return identity.append(attributeOf(parts.attributes, ", addrspace ")).append(parts.tail);
}

std::string withBetterAlignment(std::string_view access, std::string_view twin) {
  const Access own = splitAccess(access);
  const Access other = splitAccess(twin);
  std::string text(own.head);
  text += baseAlignment(other) >= baseAlignment(own) ? other.address : own.address;
  return text.append(own.attributes).append(own.tail);
}

std::string withCommonRange(std::string_view access, std::string_view twin) {
  const std::string_view range = attributeOf(splitAccess(access).attributes, ", !range ");
  std::string text(access);
  if (range != attributeOf(splitAccess(twin).attributes, ", !range "))
    cut(text, range);
  return text;
}

} // namespace dagfold::seldag
