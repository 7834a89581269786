#include "tablegen/lab/assistant.h"

#include <functional>
#include <utility>

#include "tablegen/lab/assist/answers.h"

namespace dagfold::tablegen {
namespace {

class RecordsAssistant final : public inspect::Assistant {
public:
  RecordsAssistant(Session &session, const inspect::ItemSource &items, const inspect::Setup &setup)
      : session_(session), items_(items), setup_(setup) {}

  inspect::Completion complete(const std::string &file, std::string before) override {
    inspect::Completion completion;
    consult([&](assist::Symbols &symbols, Evaluator &) {
      completion = assist::complete(symbols, symbols.world.sources.find(file), std::move(before));
    });
    return completion;
  }

  std::optional<inspect::Usage> usage(const std::string &file, std::string before) override {
    std::optional<inspect::Usage> found;
    consult([&](assist::Symbols &symbols, Evaluator &) {
      found = assist::usageAt(symbols, symbols.world.sources.find(file), std::move(before));
    });
    return found;
  }

  std::optional<inspect::Description> describe(Span place) override {
    std::optional<inspect::Description> description;
    if (place)
      consult([&](assist::Symbols &symbols, Evaluator &evaluator) {
        description = assist::describeAt(symbols, evaluator, place);
      });
    return description;
  }

  inspect::Uses usesOf(Span place) override {
    inspect::Uses uses;
    if (place)
      consult(
          [&](assist::Symbols &symbols, Evaluator &) { uses = assist::usesAt(symbols, place); });
    return uses;
  }

  std::vector<inspect::Hint> hintsIn(FileId file) override {
    std::vector<inspect::Hint> hints;
    if (file)
      consult(
          [&](assist::Symbols &symbols, Evaluator &) { hints = assist::hintsIn(symbols, file); });
    return hints;
  }

private:
  /// A question that runs into a limit goes unanswered.
  void consult(const std::function<void(assist::Symbols &, Evaluator &)> &ask) {
    session_.tryOut([&](World &world, Evaluator &evaluator) {
      assist::Symbols symbols(world, items_, setup_);
      try {
        ask(symbols, evaluator);
      } catch (const LimitReached &) {
        return;
      }
    });
  }

  Session &session_;
  const inspect::ItemSource &items_;
  const inspect::Setup &setup_;
};

} // namespace

std::unique_ptr<inspect::Assistant>
makeAssistant(Session &session, const inspect::ItemSource &items, const inspect::Setup &setup) {
  return std::make_unique<RecordsAssistant>(session, items, setup);
}

} // namespace dagfold::tablegen
