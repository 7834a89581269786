#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inspect/digests.h"
#include "inspect/item_keys.h"

namespace dagfold::inspect {

/// A stretch of a value's text. It ends between tokens, so it can be coloured by itself.
struct Piece {
  std::string text;
  /// The key of the item that the text refers to, if it does.
  std::string item;
  /// The shared part that the text names, or 0.
  uint32_t part = 0;
};

struct PartText {
  std::vector<Piece> pieces;
  bool isCut = false;
};

/// A value as a list of parts. Part 0 is the value itself. In one too long for a row, each part
/// that is used more than once, and is not short, is written once and elsewhere named: "%1".
class Outline {
public:
  /// Names nothing when finding what is shared takes more than `mostSteps`.
  Outline(const ItemSource &items, const ItemKeys &keys, NodeId root,
          uint64_t mostSteps = UINT64_MAX);

  [[nodiscard]] NodeId root() const { return parts_[0]; }
  [[nodiscard]] uint32_t sharedCount() const { return static_cast<uint32_t>(parts_.size() - 1); }
  /// About `mostBytes` of a part. A part that does not exist has no pieces.
  [[nodiscard]] PartText write(uint32_t part, uint32_t mostBytes) const;

private:
  const ItemSource &items_;
  const ItemKeys &keys_;
  std::vector<NodeId> parts_;
  Positions numbers_;
};

} // namespace dagfold::inspect
