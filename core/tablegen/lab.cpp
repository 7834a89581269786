#include "tablegen/lab.h"

#include <optional>
#include <utility>

#include "tablegen/explain/explainer.h"
#include "tablegen/lab/assistant.h"
#include "tablegen/lab/includes.h"
#include "tablegen/lab/items.h"
#include "tablegen/lab/table_source.h"
#include "tablegen/print/graph.h"
#include "tablegen/session.h"

namespace dagfold::tablegen {
namespace {

/// What the lab shows of one session.
struct Parts {
  Parts(Session &session, const inspect::Setup &setup)
      : items(makeItems(session.world(), setup)), nodes(session.world()),
        explainer(makeExplainer(session, *items)), table(makeTableSource(session.world())),
        assistant(makeAssistant(session, *items, setup)) {}

  std::unique_ptr<inspect::ItemSource> items;
  ValueGraph nodes;
  std::unique_ptr<inspect::Explainer> explainer;
  std::unique_ptr<inspect::TableSource> table;
  std::unique_ptr<inspect::Assistant> assistant;
};

class RecordsLab final : public inspect::Lab {
public:
  RecordsLab() { restart(); }

  void open(inspect::Setup setup, FileReader read) override {
    setup_ = std::move(setup);
    read_ = std::move(read);
    restart();
  }
  void reread(const std::string &path) override {
    std::optional<std::string> text = session_->isWornOut() ? std::nullopt : read_(path);
    if (text)
      session_->changeFile(path, std::move(*text));
    else
      restart();
  }
  void setWorkLimit(uint64_t steps) override { session_->setWorkLimit(workLimit_ = steps); }
  bool advance(uint64_t steps) override { return session_->advance(steps); }
  [[nodiscard]] uint64_t work() const override { return world().budget.work(); }
  [[nodiscard]] uint32_t recordCount() const override { return world().records.size(); }
  [[nodiscard]] std::vector<std::string> includesIn(std::string text) const override {
    return listIncludes(std::move(text));
  }
  [[nodiscard]] const inspect::Setup &setup() const override { return setup_; }
  [[nodiscard]] const Sources &sources() const override { return world().sources; }
  [[nodiscard]] std::span<const Diagnostic> diagnostics() const override {
    return world().reporter.all();
  }

  [[nodiscard]] const inspect::ItemSource &items() const override { return *parts_->items; }
  [[nodiscard]] const inspect::NodeStore &nodes() const override { return parts_->nodes; }
  [[nodiscard]] inspect::Explainer &explainer() const override { return *parts_->explainer; }
  [[nodiscard]] inspect::Assistant &assistant() const override { return *parts_->assistant; }
  [[nodiscard]] const inspect::TableSource &table() const override { return *parts_->table; }

  [[nodiscard]] std::unique_ptr<Lab> replica(LookupObserver &observer) const override {
    auto second = std::make_unique<RecordsLab>();
    second->setWorkLimit(workLimit_);
    second->open(setup_, read_);
    second->session_->interner().observe(observer);
    return second;
  }

private:
  [[nodiscard]] const World &world() const { return session_->world(); }

  void restart() {
    // The old run goes first, so that two large ones never need room together.
    parts_.reset();
    session_.reset();
    session_ = std::make_unique<Session>(SessionOptions{.parser = {.allowsBareExpressions = true},
                                                        .includes = {read_, setup_.includeFolders},
                                                        .macros = setup_.macros,
                                                        .keepsCheckpoints = true},
                                         setup_.main, read_(setup_.main).value_or(""));
    session_->setWorkLimit(workLimit_);
    parts_ = std::make_unique<Parts>(*session_, setup_);
  }

  inspect::Setup setup_;
  FileReader read_ = [](const std::string &) { return std::nullopt; };
  std::unique_ptr<Session> session_;
  std::unique_ptr<Parts> parts_;
  uint64_t workLimit_ = limits::kWork;
};

} // namespace

std::unique_ptr<inspect::Lab> makeLab() { return std::make_unique<RecordsLab>(); }

} // namespace dagfold::tablegen
