#include "inspect/outline.h"

#include <algorithm>
#include <utility>

#include "source/utf8.h"

namespace dagfold::inspect {

Outline::Outline(const ItemSource &items, const ItemKeys &keys, NodeId root, uint64_t mostSteps)
    : items_(items), keys_(keys), parts_{root} {
  // Anything shorter is easier to read than its name.
  constexpr uint64_t kWorthNaming = 24;
  Digests digests(items.values(), mostSteps);
  if (!digests.add(root) || digests.all()[0].bytes <= kRowBytes)
    return;
  for (const Digest &digest : digests.all())
    if (digest.uses > 1 && digest.bytes > kWorthNaming && !items.referent(digest.node)) {
      numbers_.try_emplace(uint64_t{digest.node.raw}, static_cast<uint32_t>(parts_.size()));
      parts_.push_back(digest.node);
    }
}

PartText Outline::write(uint32_t part, uint32_t mostBytes) const {
  constexpr size_t kPieceBytes = 500;
  struct Step {
    NodeId node;
    uint64_t cursor;
  };
  PartText written;
  if (part >= parts_.size())
    return written;
  size_t room = mostBytes;
  std::string text;
  const auto finishPiece = [&](ItemId item, uint32_t named) {
    if (text.size() > room && !item && named == 0) {
      text.resize(characterStart(text, room));
      written.isCut = true;
    }
    room -= std::min(room, text.size());
    if (!text.empty())
      written.pieces.push_back({std::exchange(text, {}), item ? keys_.keyOf(item) : "", named});
  };

  std::vector<Step> path = {{parts_[part], 0}};
  while (!path.empty() && !written.isCut) {
    const NodeId node = path.back().node;
    const auto named = path.size() > 1 ? numbers_.find(uint64_t{node.raw}) : numbers_.end();
    const ItemId item = items_.referent(node);
    if (item || named != numbers_.end()) {
      finishPiece({}, 0);
      written.isCut = written.isCut || room == 0;
      if (written.isCut)
        break;
      text = item ? std::string(items_.name(item)) : "%" + std::to_string(named->second);
      finishPiece(item, item ? 0 : named->second);
      path.pop_back();
    } else if (const NodeId next = items_.values().spell(node, path.back().cursor, text)) {
      path.push_back({next, 0});
    } else {
      path.pop_back();
    }
    if (text.size() > std::min(room, kPieceBytes))
      finishPiece({}, 0);
  }
  finishPiece({}, 0);
  return written;
}

} // namespace dagfold::inspect
