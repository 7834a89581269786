#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace dagfold {

/// Finds the known name that a misspelt one most likely stands for.
class Suggestion {
public:
  explicit Suggestion(std::string_view typed);

  void consider(std::string_view candidate);
  /// Takes this candidate, however far it is from what was typed.
  void settleOn(std::string_view candidate) {
    best_ = candidate;
    bestDistance_ = 0;
  }
  /// "; did you mean 'x'?", or nothing when no candidate came close.
  [[nodiscard]] std::string text(std::string_view prefix = "") const;

private:
  std::string typed_;
  std::string best_;
  /// In half edits: a wrong case costs one, any other slip two.
  size_t bestDistance_;
};

} // namespace dagfold
