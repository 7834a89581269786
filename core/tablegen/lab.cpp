#include "tablegen/lab.h"

#include <map>
#include <utility>

#include "tablegen/lab/items.h"
#include "tablegen/print/graph.h"
#include "tablegen/session.h"

namespace dagfold::tablegen {
namespace {

/// What the lab shows of one session.
struct Parts {
  explicit Parts(const World &world) : items(makeItems(world)), nodes(world) {}

  std::unique_ptr<inspect::ItemSource> items;
  ValueGraph nodes;
};

class RecordsLab final : public inspect::Lab {
public:
  RecordsLab() { open(""); }

  void setFile(const std::string &name, std::string text) override {
    const bool isFirst = files_.empty();
    files_[name] = text;
    if (isFirst || session_->isWornOut())
      open(isFirst ? name : sources().name(kMainFile));
    else
      session_->changeFile(name, std::move(text));
  }
  void setWorkLimit(uint64_t steps) override { session_->setWorkLimit(workLimit_ = steps); }
  bool advance(uint64_t steps) override { return session_->advance(steps); }
  [[nodiscard]] uint64_t work() const override { return world().budget.work(); }
  [[nodiscard]] uint32_t recordCount() const override { return world().records.size(); }
  [[nodiscard]] const Sources &sources() const override { return world().sources; }
  [[nodiscard]] std::span<const Diagnostic> diagnostics() const override {
    return world().reporter.all();
  }

  [[nodiscard]] const inspect::ItemSource &items() const override { return *parts_->items; }
  [[nodiscard]] const inspect::NodeStore &nodes() const override { return parts_->nodes; }

private:
  [[nodiscard]] const World &world() const { return session_->world(); }

  void open(const std::string &name) {
    const auto read = [this](const std::string &path) {
      const auto found = files_.find(path);
      return found != files_.end() ? std::optional(found->second) : std::nullopt;
    };
    session_ = std::make_unique<Session>(SessionOptions{.parser = {.allowsBareExpressions = true},
                                                        .includes = {read, {}},
                                                        .keepsCheckpoints = true},
                                         name, read(name).value_or(""));
    session_->setWorkLimit(workLimit_);
    parts_ = std::make_unique<Parts>(world());
  }

  std::map<std::string, std::string> files_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<Parts> parts_;
  uint64_t workLimit_ = limits::kWork;
};

} // namespace

std::unique_ptr<inspect::Lab> makeLab() { return std::make_unique<RecordsLab>(); }

} // namespace dagfold::tablegen
