#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inspect/lines/runner.h"

namespace dagfold::inspect {

struct SeenStep {
  Span span;
  NodeId node;
  uint32_t depth = 0;
};

struct SeenMention {
  Span span;
  NodeId node;
  Role role = Role::Value;
};

/// Where each step and mention of a finished run stands, and which node it came to in the end.
/// They are gathered by running it again, when they are first asked for.
class Census {
public:
  explicit Census(const Runner &runner) : runner_(runner) {}

  const std::vector<SeenStep> &steps() { return taken().steps; }
  /// In the order of the source.
  const std::vector<SeenMention> &mentions() { return taken().mentions; }
  /// Whether there were more steps than are kept.
  bool isAbridged() { return taken().isAbridged; }

private:
  struct Seen final : Watcher {
    StepSketch *beginStep(Span span, NodeId node, uint32_t depth) override;
    void endStep() override {}
    void mention(Span span, NodeId node, Role role) override;

    std::vector<SeenStep> steps;
    std::vector<SeenMention> mentions;
    bool isAbridged = false;
  };

  const Seen &taken();

  const Runner &runner_;
  std::optional<Seen> seen_;
};

} // namespace dagfold::inspect
