#include "inspect/scene.h"

#include <charconv>
#include <ranges>
#include <utility>

#include "inspect/clip.h"
#include "intern/key.h"

namespace dagfold::inspect {
namespace {

uint32_t numberIn(std::string_view text, uint32_t otherwise) {
  std::from_chars(text.data(), text.data() + text.size(), otherwise);
  return otherwise;
}

} // namespace

Scene::Scene(const NodeSource &source, std::vector<NodeId> roots, RootNamer name, RootFinder find)
    : source_(source), roots_(std::move(roots)), name_(std::move(name)), find_(std::move(find)),
      reach_(source, roots_), sharing_(measureSharing(source, reach_)), keys_(reach_.size()) {
  if (name_)
    return;
  name_ = [](uint32_t root) {
    return RootName{.item = std::to_string(root), .title = "value " + std::to_string(root + 1)};
  };
  find_ = [count = roots_.size()](const NodePath &path) {
    const uint32_t root = numberIn(path.item, UINT32_MAX);
    return root < count ? std::optional(root) : std::nullopt;
  };
}

Scene::Scene(const NodeSource &source, std::vector<NodeId> roots, std::vector<std::string> labels)
    : Scene(source, std::move(roots)) {
  // An item is the position of its label's first root, and a field counts on from there.
  std::vector<uint32_t> firsts(labels.size());
  for (uint32_t root = 1; root < labels.size(); ++root)
    firsts[root] = labels[root] == labels[root - 1] ? firsts[root - 1] : root;
  name_ = [labels = std::move(labels), firsts = std::move(firsts)](uint32_t root) {
    const uint32_t first = firsts[root];
    const bool isShared = first + 1 < firsts.size() && firsts[first + 1] == first;
    return RootName{.item = std::to_string(first),
                    .kind = "label",
                    .title = clip(labels[root], kRootNameBytes),
                    .field = isShared ? std::to_string(root - first) : ""};
  };
  find_ = [count = roots_.size()](const NodePath &path) {
    const uint64_t root = uint64_t{numberIn(path.item, UINT32_MAX)} + numberIn(path.field, 0);
    return root < count ? std::optional(static_cast<uint32_t>(root)) : std::nullopt;
  };
  for (uint32_t node = 0; node < reach_.size(); ++node)
    keys_[node] = keyOfChild(0, reach_.node(node).raw);
}

NodePath Scene::pathTo(uint32_t node) const {
  std::vector<uint32_t> positions;
  Reach::Use use = reach_.firstUse(node);
  for (; use.parent != Reach::Use::kRoot; use = reach_.firstUse(use.parent))
    positions.push_back(use.position);
  RootName root = name_(use.position);
  NodePath path{.item = std::move(root.item), .field = std::move(root.field)};
  for (const uint32_t position : std::views::reverse(positions))
    path.steps.append("/") += std::to_string(position);
  return path;
}

std::optional<uint32_t> Scene::follow(const NodePath &path) const {
  const std::optional<uint32_t> root = path.item.empty() || !find_ ? std::nullopt : find_(path);
  if (!root)
    return std::nullopt;
  uint32_t node = reach_.indexOf(roots_[*root]);
  const char *const end = path.steps.data() + path.steps.size();
  for (const char *step = path.steps.data(); step != end;) {
    uint32_t position = UINT32_MAX;
    step = std::from_chars(step + 1, end, position).ptr;
    if (position >= reach_.children(node).size())
      break;
    node = reach_.children(node)[position];
  }
  return node;
}

uint32_t Scene::keyOf(uint32_t node) const {
  std::vector<uint32_t> unkeyed;
  for (uint32_t above = node; above != Reach::Use::kRoot && keys_[above] == 0;
       above = reach_.firstUse(above).parent)
    unkeyed.push_back(above);
  for (const uint32_t next : std::views::reverse(unkeyed)) {
    const auto [parent, position] = reach_.firstUse(next);
    keys_[next] = parent == Reach::Use::kRoot ? keyOfRoot(name_(position))
                                              : keyOfChild(keys_[parent], position);
  }
  return keys_[node];
}

uint32_t keyOfRoot(const RootName &name) {
  return KeyBuilder().addString(name.item).addString(name.field).key(0).hash() | 1;
}

uint32_t keyOfChild(uint32_t parentKey, uint32_t position) {
  return Key{.extra = parentKey, .words = {&position, 1}}.hash() | 1;
}

} // namespace dagfold::inspect
