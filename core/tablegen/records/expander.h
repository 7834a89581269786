#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tablegen/records/builder.h"

namespace dagfold::tablegen {

/// Sends each statement where it belongs: into the open loop, into the open multiclass, or to be
/// run now. Runs loops and multiclasses by copying their entries and substituting in the copies.
class Expander {
public:
  Expander(World &world, Evaluator &evaluator, Builder &builder)
      : world_(world), evaluator_(evaluator), builder_(builder) {}

  /// Adds entries, and leaves them moved from. A loop is followed by its body.
  void add(std::span<Entry> entries);
  void beginLoop(const Loop &loop);
  void endLoop();
  /// Closes the loops that an abandoned statement left open, dropping what they hold.
  void abandonLoops(uint32_t keptCount);
  [[nodiscard]] uint32_t openLoopCount() const { return static_cast<uint32_t>(openLoops_.size()); }

  /// Appends a copy of a multiclass's entries to `out`, with its arguments and `NAME` substituted.
  void instantiate(const Multiclass &source, const Reference &reference, ValueId name,
                   ExpansionId expansion, std::vector<Entry> &out);

  /// As `instantiate`, for a `defm` that does nothing else to the copies.
  void instantiateAlone(const Multiclass &source, const Reference &reference, ValueId name,
                        ExpansionId expansion, std::vector<Entry> &out);

  /// The multiclass that is being read, if any.
  Multiclass *multiclass = nullptr;

private:
  /// A loop that is being run, or copied because its list is not known yet.
  struct Level {
    size_t loop = 0;
    size_t end = 0;
    ValueId list;
    uint32_t nextItem = 0;
    ExpansionId outer;
    uint32_t outerBindings = 0;
    /// When copied: where the copy's header is.
    size_t copy = 0;
  };

  void copyEntries(const Multiclass &source, const Reference &reference, ValueId name,
                   ExpansionId expansion, std::vector<Entry> &out);
  void expandDeferred(std::vector<Entry> entries, ExpansionId expansion, std::vector<Entry> &out);
  /// Copies into `out`; without it, runs each copy at once.
  void expand(std::span<const Entry> entries, ExpansionId expansion, std::vector<Entry> *out);
  ValueId listOf(const Loop &loop, ChainId chain);
  void run(Entry &entry);
  void keep(Entry &&entry, std::vector<Entry> &out);
  void lose(std::span<const Entry> entries);
  [[nodiscard]] bool isAtTopLevel() const { return multiclass == nullptr && openLoops_.empty(); }

  World &world_;
  Evaluator &evaluator_;
  Builder &builder_;
  std::vector<Entry> loopEntries_;
  /// Where each open loop's header is in `loopEntries_`.
  std::vector<size_t> openLoops_;
};

} // namespace dagfold::tablegen
