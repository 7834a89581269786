#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "inspect/run.h"
#include "seldag/graph.h"
#include "seldag/script.h"

namespace dagfold::seldag {

/// What a name stands for.
struct Binding {
  enum class State : uint8_t { Unbound, Waiting, Bound, Failed };

  Value value;
  State state = State::Unbound;
  /// It names a node with all of its results, and not just a value that a fold came to.
  bool isWhole = true;
  /// The type that a variable will have, once something has implied it.
  Types presumed;
};

/// The names of a running script.
class Names {
public:
  Names(inspect::Run &run, Script &script, Graph &graph)
      : run_(run), script_(script), graph_(graph) {}

  /// Starts the first scope, once the script is read, or the next after a `clear`.
  void beginScope();

  Binding &operator[](NameId name) { return bindings_[name.raw]; }
  [[nodiscard]] const Name &about(NameId name) const { return script_.names[name.raw]; }
  [[nodiscard]] std::string_view text(NameId name) const {
    return run_.sources.text(about(name).range.span());
  }
  /// Cut short, for a message.
  [[nodiscard]] std::string quoted(NameId name) const;
  [[nodiscard]] bool isVariable(NameId name) const {
    return about(name).definition == 0 && !about(name).isNumbered;
  }

  /// The value of a name's term, following merges. None if the name is not bound, or its node has
  /// been deleted, or has no such result.
  Value find(const Term &term) {
    Binding &binding = bindings_[term.number];
    if (binding.state != Binding::State::Bound)
      return {};
    if (!graph_[binding.value.node()].isLive() && !follow(binding))
      return {};
    const Value value = term.result == 0 ? binding.value : Value(binding.value.node(), term.result);
    const bool exists =
        value.result() == 0 || ((binding.isWhole || term.result == 0) &&
                                value.result() < graph_.symbols.count(graph_.form(value).types));
    return exists ? value : Value();
  }
  /// Says why `find` gave none, and abandons the statement.
  [[noreturn]] void refuse(const Term &term);

  /// The lowest `tN` that is still free, which the script may then use for this node.
  Label newLabel(NodeId node);

  [[nodiscard]] uint64_t bytes() const { return bindings_.bytes(); }

private:
  bool follow(Binding &binding);
  /// False if the script defines that name itself.
  bool bindNumber(uint32_t number, NodeId node);

  inspect::Run &run_;
  Script &script_;
  Graph &graph_;
  Store<Binding> bindings_;
  uint32_t scopeCount_ = 0;
  uint32_t lastNumber_ = 0;
};

} // namespace dagfold::seldag
