#include "inspect/digests.h"

#include <algorithm>
#include <array>
#include <string>

namespace dagfold::inspect {

uint64_t hashOf(std::string_view text) {
  return ankerl::unordered_dense::hash<std::string_view>()(text);
}

uint64_t hashOf(uint64_t first, uint64_t second) {
  const std::array both = {first, second};
  return hashOf({reinterpret_cast<const char *>(both.data()), sizeof(both)});
}

std::optional<uint32_t> Digests::add(NodeId root) {
  constexpr uint64_t kMostBytes = 1ULL << 62;
  constexpr uint64_t kBytesPerStep = 256;
  struct Visit {
    uint32_t position;
    uint64_t cursor;
  };
  std::vector<Visit> path;
  const auto extend = [&](uint64_t hash, uint64_t bytes) {
    Digest &whole = digests_[path.back().position];
    whole.hash = hashOf(whole.hash, hash);
    whole.bytes = std::min(whole.bytes + bytes, kMostBytes);
  };
  std::string text;
  for (NodeId next = root; stepsLeft_ > 0;) {
    stepsLeft_ -= std::min(stepsLeft_, 1 + text.size() / kBytesPerStep);
    uint32_t done = 0;
    bool isDone = true;
    if (next) {
      const auto [known, isNew] =
          positions_.try_emplace(uint64_t{next.raw}, static_cast<uint32_t>(digests_.size()));
      done = known->second;
      isDone = !isNew;
      if (isNew) {
        digests_.push_back({.node = next});
        path.push_back({done, 0});
      }
      ++digests_[done].uses;
    } else {
      done = path.back().position;
      path.pop_back();
    }
    if (isDone && path.empty())
      return done;
    if (isDone)
      extend(digests_[done].hash, digests_[done].bytes);
    text.clear();
    next = values_.spell(digests_[path.back().position].node, path.back().cursor, text);
    extend(hashOf(text), text.size());
  }
  return std::nullopt;
}

} // namespace dagfold::inspect
