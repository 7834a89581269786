#include "metadata/upgrades.h"

#include <initializer_list>

namespace dagfold::metadata {
namespace {

class Upgrader {
public:
  Upgrader(Graph &graph, const Root &root)
      : graph_(graph), node_(root.node), span_(root.word), count_(graph[node_].operandCount) {}

  /// As an argument, a node of one constant is that constant, and a node of one null is empty.
  NodeId argument() {
    // LLVM gives a location that is not inlined no second operand.
    const Kind kind = graph_[node_].kind;
    if (kind == Kind::Location ? bool(operand(1)) : count_ != 1 || kind == Kind::ArgList)
      return node_;
    if (!operand(0))
      return tuple({});
    return graph_[operand(0)].kind == Kind::Constant ? operand(0) : node_;
  }

  /// A scalar TBAA tag becomes an access to that type at offset 0.
  NodeId accessTag() {
    if (count_ == 0 || (count_ >= 3 && operand(0) && !graph_[operand(0)].isLeaf()))
      return node_;
    if (count_ != 3)
      return tuple({node_.raw, node_.raw, constant("i64 0")});
    const uint32_t type = tuple({operand(0).raw, operand(1).raw}).raw;
    return tuple({type, type, constant("i64 0"), operand(2).raw});
  }

  /// Some flags no longer make linking fail where modules differ: the least or greatest wins.
  NodeId moduleFlag() {
    if (count_ != 3)
      return node_;
    const std::string_view behaviour = textOf(0);
    const std::string_view name = textOf(1);
    const bool fails = behaviour == "i32 1";
    const bool takesLeast = name == "PIC Level"
                                ? fails || behaviour == "i32 7"
                                : fails && (name == "branch-target-enforcement" ||
                                            name.starts_with("sign-return-address"));
    if (!takesLeast && !(fails && name == "PIE Level"))
      return node_;
    return tuple({constant(takesLeast ? "i32 8" : "i32 7"), operand(1).raw, operand(2).raw});
  }

  [[nodiscard]] bool isDebugInfoVersion() const {
    return count_ == 3 && textOf(1) == "Debug Info Version" && textOf(2).ends_with(" 3");
  }

private:
  [[nodiscard]] NodeId operand(size_t index) const { return NodeId(graph_.operands(node_)[index]); }
  [[nodiscard]] std::string_view textOf(size_t index) const {
    return graph_[operand(index)].isLeaf() ? graph_.text(operand(index)) : "";
  }
  uint32_t constant(std::string_view text) { return graph_.leaf(Kind::Constant, text, span_).raw; }
  NodeId tuple(std::initializer_list<uint32_t> operands) {
    return graph_.make({Kind::Tuple, operands, static_cast<uint32_t>(operands.size()), span_});
  }

  Graph &graph_;
  NodeId node_;
  Span span_;
  uint32_t count_;
};

} // namespace

void upgrade(inspect::Run &run, Graph &graph, Module &module) {
  Span debugInfo;
  bool hasVersion = false;
  for (Root &root : module.roots) {
    const std::string_view word = run.sources.text(root.word);
    Upgrader upgrader(graph, root);
    if (root.isArgument) {
      root.node = upgrader.argument();
    } else if (root.type == Root::Type::OnInstruction && word == "!tbaa") {
      root.node = upgrader.accessTag();
    } else if (root.type == Root::Type::Named && word == "!llvm.module.flags") {
      hasVersion = hasVersion || upgrader.isDebugInfoVersion();
      root.node = upgrader.moduleFlag();
    } else if (root.type == Root::Type::Location && graph[root.node].kind != Kind::Location &&
               graph[root.node].kind != Kind::Placeholder) {
      run.reporter.error("not-a-location", root.word, "an instruction's !dbg must be a !DILocation",
                         {{graph[root.node].span, "this is the node"}});
    }
    if (!debugInfo &&
        (word == "!dbg" || word.starts_with("!llvm.dbg.") || root.type == Root::Type::Record))
      debugInfo = root.word;
  }
  if (debugInfo && !hasVersion && run.reporter.errorCount() == 0)
    run.reporter.add(
        {Severity::Warning,
         "no-debug-info-version",
         debugInfo,
         "llvm-as would drop this debug information, which is numbered here",
         {{{}, R"(it needs !{i32 2, !"Debug Info Version", i32 3} among !llvm.module.flags)"}}});
}

} // namespace dagfold::metadata
