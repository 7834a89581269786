#include <optional>
#include <utility>

#include "inspect/lab.h"
#include "inspect/labs.h"
#include "inspect/lines/assistant.h"
#include "inspect/lines/explainer.h"
#include "inspect/lines/items.h"

namespace dagfold::inspect {
namespace {

class RunNodes final : public NodeStore {
public:
  explicit RunNodes(const Run &run) : run_(run) {}

  [[nodiscard]] NodeLook look(NodeId node) const override { return run_.look(node); }
  void appendChildren(NodeId node, std::vector<NodeId> &children) const override {
    run_.appendChildren(node, children);
  }
  [[nodiscard]] std::string edgeLabel(NodeId node, uint32_t childIndex) const override {
    return run_.edgeLabel(node, childIndex);
  }
  [[nodiscard]] std::string text(NodeId node, size_t mostBytes) const override {
    return run_.text(node, mostBytes);
  }
  [[nodiscard]] uint32_t bytes(NodeId node) const override { return run_.bytes(node); }
  [[nodiscard]] std::vector<PoolFigures> pools() const override {
    std::vector<PoolFigures> pools;
    for (const std::string_view name : poolNames(run_.language)) {
      const PoolCounters &pool = run_.interner.counters()[pools.size()];
      pools.push_back({name, pool.requests, pool.hits, pool.unique, pool.bytes});
    }
    return pools;
  }

private:
  const Run &run_;
};

class RunKeys final : public TableSource {
public:
  explicit RunKeys(const Run &run) : run_(run) {}

  [[nodiscard]] const Interner &interner() const override { return run_.interner; }
  [[nodiscard]] std::string tagName(uint8_t tag) const override {
    return std::string(run_.language.keyKinds[tag].name);
  }
  [[nodiscard]] std::string text(uint32_t id) const override { return run_.entryText(id); }
  [[nodiscard]] std::string explainExtra(const Key &key) const override {
    return run_.explainExtra(key);
  }
  [[nodiscard]] std::string explainWord(const Key &key, size_t index) const override {
    return run_.explainWord(key, index);
  }
  [[nodiscard]] uint32_t entryOf(uint32_t node) const override {
    return run_.entryOf(NodeId(node));
  }

private:
  const Run &run_;
};

/// One run, with what the lab shows of it.
struct RunParts {
  RunParts(const RunInput &input, uint64_t workLimit) : runner(input, workLimit) {}

  Runner runner;
  Census census{runner};
  RunNodes nodes{runner.run()};
  RunKeys table{runner.run()};
  std::unique_ptr<ItemSource> items = makeLineItems(runner);
  std::unique_ptr<Explainer> explainer = makeLineExplainer(runner, census);
  std::unique_ptr<Assistant> assistant = makeLineAssistant(runner, census);
};

/// These labs are quick enough to start afresh at each edit.
class LineLab final : public Lab {
public:
  explicit LineLab(const Language &language) : language_(language) { restart(""); }

  void open(Setup setup, FileReader read) override {
    setup_ = std::move(setup);
    read_ = std::move(read);
    restart(read_(setup_.main).value_or(""));
  }
  void reread(const std::string &path) override {
    if (read_ && path == setup_.main)
      restart(read_(path).value_or(""));
  }
  void setWorkLimit(uint64_t steps) override {
    if (std::exchange(workLimit_, steps) != steps)
      restart(sources_.text(kMainFile));
  }
  bool advance(uint64_t steps) override { return parts_->runner.advance(steps); }
  [[nodiscard]] uint64_t work() const override { return parts_->runner.run().budget.work(); }
  [[nodiscard]] uint32_t recordCount() const override { return 0; }
  [[nodiscard]] std::vector<std::string> includesIn(std::string /*text*/) const override {
    return {};
  }
  [[nodiscard]] const Setup &setup() const override { return setup_; }
  [[nodiscard]] const Sources &sources() const override { return sources_; }
  [[nodiscard]] std::span<const Diagnostic> diagnostics() const override {
    return parts_->runner.run().reporter.all();
  }

  [[nodiscard]] std::unique_ptr<Lab> replica(LookupObserver &observer) const override {
    auto second = std::make_unique<LineLab>(language_);
    second->workLimit_ = workLimit_;
    second->setup_ = setup_;
    second->restart(sources_.text(kMainFile));
    second->parts_->runner.run().interner.observe(observer);
    return second;
  }

  [[nodiscard]] const ItemSource &items() const override { return *parts_->items; }
  [[nodiscard]] const NodeStore &nodes() const override { return parts_->nodes; }
  [[nodiscard]] Explainer &explainer() const override { return *parts_->explainer; }
  [[nodiscard]] const TableSource &table() const override { return parts_->table; }
  [[nodiscard]] Assistant &assistant() const override { return *parts_->assistant; }
  [[nodiscard]] const Language *language() const override { return &language_; }
  [[nodiscard]] const Run *run() const override { return parts_->runner.finished(); }

private:
  void restart(std::string text) {
    // The old run goes first, so that two large ones never need room together.
    parts_.reset();
    sources_.truncate(0);
    sources_.add(setup_.main, std::move(text));
    parts_ = std::make_unique<RunParts>(RunInput{language_, sources_, setup_.switches}, workLimit_);
  }

  const Language &language_;
  Setup setup_;
  FileReader read_;
  Sources sources_;
  uint64_t workLimit_ = limits::kWork;
  std::unique_ptr<RunParts> parts_;
};

} // namespace

std::unique_ptr<Lab> makeLab(const Language &language) {
  return std::make_unique<LineLab>(language);
}

} // namespace dagfold::inspect
