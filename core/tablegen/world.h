#pragma once

#include <cstdint>
#include <vector>

#include "intern/interner.h"
#include "source/limits.h"
#include "source/reporter.h"
#include "source/sources.h"
#include "tablegen/observer.h"
#include "tablegen/records/failures.h"
#include "tablegen/records/instance_index.h"
#include "tablegen/records/layouts.h"
#include "tablegen/records/names.h"
#include "tablegen/records/origins.h"
#include "tablegen/records/outcomes.h"
#include "tablegen/records/records.h"
#include "tablegen/records/templates.h"
#include "tablegen/records/transcript.h"
#include "tablegen/values/converter.h"
#include "tablegen/values/types.h"
#include "tablegen/values/values.h"

namespace dagfold::tablegen {

struct BareExpression {
  Span span;
  ValueId value;
  /// How many readings the transcript had by its end.
  uint32_t readings = 0;
};

/// A field access that found `?`.
struct UnsetRead {
  ValueId record;
  ValueId field;
};

/// Everything that a run has made. It only grows, so a checkpoint is a set of sizes.
struct World {
  struct Mark {
    Interner::Mark interner;
    Names::Mark names;
    Layouts::Mark layouts;
    Templates::Mark templates;
    Records::Mark records;
    Origins::Mark origins;
    Outcomes::Mark outcomes;
    Transcript::Mark transcript;
    uint64_t work = 0;
    uint64_t draftBytes = 0;
    uint64_t classBytes = 0;
    uint32_t diagnostics = 0;
    uint32_t failures = 0;
    uint32_t expressions = 0;
    uint32_t lostNames = 0;
  };

  World() = default;
  World(const World &) = delete;
  World &operator=(const World &) = delete;

  Sources sources;
  Reporter reporter;
  Budget budget{[this] { return bytes(); }};
  Values values{budget};
  Interner &interner = values.interner();
  Types &types = values.types();
  Converter converter{values};
  Names names{interner};
  Layouts layouts{interner};
  Templates templates{types};
  Records records{values};
  InstanceIndex instances{records, values};
  Origins origins;
  Outcomes outcomes;
  Transcript transcript;
  Observer *observer = nullptr;
  std::vector<Failure> failures;
  std::vector<BareExpression> expressions;
  /// Names that a statement with an error might have defined. Nobody is blamed for using one.
  struct LostName {
    ValueId start;
    /// Whether any name that starts this way counts, as after a `defm` or a paste.
    bool isPrefix;
  };
  std::vector<LostName> lostNames;
  /// The latest reads of unset fields in this statement, kept to explain what stays unresolved.
  std::vector<UnsetRead> unsetReads;
  /// Room to gather the words of one value.
  Store<ValueId> scratch;
  /// What multiclasses and waiting statements hold.
  uint64_t draftBytes = 0;
  uint64_t classBytes = 0;

  /// Poison of `type`, for a failure at the current site.
  ValueId fail(Failure failure, TypeId type);
  [[nodiscard]] const Failure &failure(FailureId id) const { return failures[id.raw - 1]; }
  /// The failure itself, under the instantiations that it came up through.
  [[nodiscard]] const Failure &rootFailure(ValueId failed) const;
  /// Records that names which start as `name` does may be missing because of an error.
  void loseName(ValueId name, bool isPrefix);
  [[nodiscard]] bool isLost(std::string_view name);
  /// The def of this name, which may be a string or code.
  [[nodiscard]] ValueId findDef(ValueId name) const;

  /// For when what is known of the records so far may no longer hold.
  void forgetAnswers() {
    instances.clear();
    outcomes.forget();
  }

  [[nodiscard]] Mark mark() const;
  void rollBack(const Mark &mark);
  /// Gives up going back to any earlier mark, and the memory that that takes.
  void forgetHistory() {
    interner.forgetHistory();
    outcomes.forgetHistory();
  }
  [[nodiscard]] uint64_t bytes() const;
};

} // namespace dagfold::tablegen
