#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "real_dag.h"

/// A value of the real DAG, and how a script writes it.
struct Written {
  std::string text;
  llvm::SDValue value;
};
using Writtens = std::vector<Written>;

/// Writes a script while its author acts on the real DAG, and keeps the script's names in step.
class Scribe : public llvm::SelectionDAG::DAGUpdateListener {
public:
  explicit Scribe(llvm::SelectionDAG &dag) : DAGUpdateListener(dag) {}

  void NodeInserted(llvm::SDNode *node) override { fresh_.insert(node); }
  void NodeDeleted(llvm::SDNode *node, llvm::SDNode *twin) override {
    names_.erase(node);
    fresh_.erase(node);
    for (Written &known : values_) {
      if (known.value.getNode() == node)
        known.value = llvm::SDValue(twin, known.value.getResNo());
    }
    std::erase_if(values_, [](const Written &known) { return !known.value; });
  }

  /// Empties the DAG and starts the names again.
  void clear() {
    DAG.clear();
    names_ = {{DAG.getEntryNode().getNode(), "t0"}};
    values_ = {{"t0", DAG.getEntryNode()}};
    count_ = 0;
    hasRoot_ = false;
    answers_.clear();
    line("t0: ch,glue = EntryToken");
  }

  void line(const std::string &text) {
    script_ += text + "\n";
    fresh_.clear();
  }

  /// Adds the line `tN: REST`, which came to `value`.
  Written define(const std::string &rest, llvm::SDValue value, unsigned resultCount = 1) {
    const std::string name = "t" + std::to_string(++count_);
    if (fresh_.contains(value.getNode()) || value.getNumOperands() == 0)
      names_.emplace(value.getNode(), name);
    values_.push_back({name, value});
    for (unsigned result = 1; result < resultCount; ++result)
      values_.push_back({name + ":" + std::to_string(result), value.getValue(result)});
    if (!hasRoot_)
      DAG.setRoot(value);
    line(name + ": " + rest + " // " + brief(value));
    return {name, value};
  }

  void setRoot(const Written &root) {
    hasRoot_ = true;
    DAG.setRoot(root.value);
    line("root " + root.text);
  }

  void answer(bool isFound) { answers_ += isFound ? "// found\n" : "// not found\n"; }

  /// The values that the script has names for.
  Writtens &values() { return values_; }

  /// Prints the script, then the graph in LLVM's own words.
  void print(llvm::raw_ostream &out) {
    out << script_ << "----\n";
    for (const llvm::SDNode &node : DAG.allnodes())
      out << spelt(node) << "\n";
    out << answers_ << "====\n";
    script_.clear();
  }

  /// A leaf as a dump writes it in place of an operand.
  [[nodiscard]] Written leaf(llvm::SDValue value) const {
    std::string text;
    llvm::raw_string_ostream out(text);
    out << value->getOperationName(&DAG) << ":";
    value->print_types(out, &DAG);
    value->print_details(out, &DAG);
    return {text, value};
  }

  [[nodiscard]] std::string details(const llvm::SDNode &node) const {
    std::string text;
    llvm::raw_string_ostream out(text);
    node.print_details(out, &DAG);
    return text;
  }

private:
  [[nodiscard]] std::string brief(llvm::SDValue value) const {
    return value.getNumOperands() == 0 ? leaf(value).text : spelt(*value.getNode());
  }

  /// A release build prints addresses where `llc -debug` prints names.
  [[nodiscard]] std::string spelt(const llvm::SDNode &node) const {
    std::string text;
    llvm::raw_string_ostream out(text);
    node.print(out, &DAG);
    for (size_t at = text.find("0x"); at != std::string::npos; at = text.find("0x", at + 1)) {
      size_t length = 0;
      const uint64_t address = std::stoull(text.substr(at, 18), &length, 16);
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      const auto found = names_.find(reinterpret_cast<const llvm::SDNode *>(address));
      if (found != names_.end())
        text.replace(at, length, found->second);
    }
    return text;
  }

  std::string script_;
  std::string answers_;
  std::map<const llvm::SDNode *, std::string> names_;
  /// The nodes that the current line has made.
  std::set<const llvm::SDNode *> fresh_;
  Writtens values_;
  unsigned count_ = 0;
  bool hasRoot_ = false;
};

inline std::string listed(const Writtens &operands) {
  std::string text;
  for (const Written &operand : operands)
    text += (text.empty() ? " " : ", ") + operand.text;
  return text;
}

inline std::string listed(llvm::ArrayRef<llvm::EVT> types) {
  std::string text;
  for (const llvm::EVT type : types)
    text += (text.empty() ? "" : ",") + type.getEVTString();
  return text;
}

inline std::vector<llvm::SDValue> valuesOf(const Writtens &operands) {
  std::vector<llvm::SDValue> values;
  for (const Written &operand : operands)
    values.push_back(operand.value);
  return values;
}
