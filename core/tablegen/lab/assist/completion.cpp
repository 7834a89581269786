#include <algorithm>
#include <functional>
#include <utility>

#include <ankerl/unordered_dense.h>

#include "tablegen/lab/assist/answers.h"
#include "tablegen/lab/assist/phrases.h"

namespace dagfold::tablegen::assist {
namespace {

constexpr size_t kMostOffers = 100;
/// Written at the caret, it makes a token there or goes on with the one that is being typed.
constexpr std::string_view kProbe = "z";

/// Visits the token at the end of `before`. In a comment there is none.
void visitCaret(Symbols &symbols, FileId file, std::string before, const Survey::Visit &visit) {
  before += kProbe;
  bool isMet = false;
  Survey::run(symbols, before, file, [&](const Survey &survey, const Mention &mention) {
    if (mention.piece->span.byteEnd == before.size() && !std::exchange(isMet, true))
      visit(survey, mention);
  });
}

/// Whatever the case: 0 for the whole name, 1 for its start, 2 for a part of it, 3 for its first
/// letter and some later ones.
std::optional<uint32_t> distanceOf(std::string_view typed, std::string_view name) {
  const auto isSame = [](char left, char right) { return (left | 32) == (right | 32); };
  const auto found = std::search(name.begin(), name.end(), typed.begin(), typed.end(), isSame);
  if (found == name.begin() && !name.empty())
    return name.size() == typed.size() ? 0 : 1;
  if (found != name.end())
    return 2;
  size_t matched = 0;
  for (const char letter : name)
    matched += matched < typed.size() && isSame(letter, typed[matched]) ? 1 : 0;
  return matched > 0 && matched == typed.size() && isSame(name[0], typed[0]) ? std::optional(3U)
                                                                             : std::nullopt;
}

/// Gathers what suits one place, and words only the best of it.
class Offering {
public:
  Offering(Symbols &symbols, const Survey &survey, const Mention &caret, inspect::Completion &out)
      : symbols_(symbols), world_(symbols.world), survey_(survey), caret_(caret), out_(out) {}

  void gather() {
    const Slot slot = caret_.slot;
    out_.isClosed = slot >= Slot::Class && slot <= Slot::OuterField;
    if (out_.typed.starts_with('!')) {
      out_.isClosed = true;
      addOperators();
    } else if (slot == Slot::Link) {
      addKeywords([](Tok kind) { return kind == Tok::In || kind == Tok::Then; });
    } else if (slot == Slot::Type || slot == Slot::BodyItem) {
      addKeywords(startsBuiltInType);
      if (slot == Slot::BodyItem)
        addKeywords([](Tok kind) {
          return (kind >= Tok::Assert && kind <= Tok::Let) || kind == Tok::Field;
        });
      addAll(Sort::Type, role::kTypeAlias);
      addAll(Sort::Class, role::kClass);
    } else if (slot == Slot::Field) {
      addFields(caret_.holders);
      // After `let`, the body's own fields count too.
      if (caret_.piece[-1].kind != Tok::Dot)
        addLocals(true);
    } else if (slot == Slot::OuterField) {
      addFields(symbols_.allClasses());
    } else if (out_.isClosed) {
      if (slot != Slot::Multiclass)
        addAll(Sort::Class, role::kClass);
      if (slot != Slot::Class)
        addAll(Sort::Multiclass, role::kMulticlass);
    } else if (slot != Slot::Other) {
      addValues();
    }
    wordTheBest();
  }

private:
  struct Candidate {
    Sort sort;
    uint32_t fit;
    /// A global's name, or else a position in `near_`.
    ValueId name;
    uint32_t near;
  };

  void offer(std::string text, const char *kind, std::string_view detail, std::string_view help,
             uint32_t fit) {
    if (distanceOf(out_.typed, text))
      out_.offers.push_back({std::move(text), kind, std::string(detail), std::string(help), fit});
  }

  void addOperators() {
    for (const Operator &row : operators())
      if (row.notation != Notation::Subscript)
        offer(std::string("!").append(row.name), "operator", row.usage, row.help, 0);
  }

  void addKeywords(bool (*suits)(Tok), uint32_t fit = 3) {
    for (size_t index = 0; index < kKeywords.size(); ++index)
      if (const auto kind = static_cast<Tok>(static_cast<size_t>(Tok::Class) + index); suits(kind))
        offer(std::string(kKeywords[index]), "keyword", "", helpFor(kind), fit);
  }

  void addValues() {
    if (caret_.slot == Slot::Statement)
      addKeywords([](Tok kind) {
        return startsStatement(kind) || kind == Tok::Include || kind == Tok::Else;
      });
    if (caret_.slot == Slot::Statement && survey_.isInTemplate())
      return;
    const Survey::Call &call = survey_.call();
    for (size_t index = 0; caret_.slot == Slot::Argument && index < call.given.size(); ++index)
      if (const Symbol parameter = symbols_.parameter(*call.target, index); call.given[index] == 0)
        offer(std::string(parameter.name).append(" = "), "parameter", detailOf(symbols_, parameter),
              commentOn(world_.sources, Sort::Parameter, parameter.span), 1);
    addKeywords([](Tok kind) { return kind == Tok::True || kind == Tok::False; },
                caret_.expected == world_.types.bit() ? 2 : 0);
    if (survey_.isInTemplate())
      offer("NAME", "variable", "string", "The name of the record that is being made.", 1);
    addLocals(false);
    addFields(survey_.parents());
    addAll(Sort::Global, role::kGlobal);
    addAll(Sort::Record, role::kDef);
    addAll(Sort::Class, role::kClass);
  }

  void addLocals(bool onlyFields) {
    const std::span<const Symbol> locals = survey_.locals();
    for (size_t index = locals.size(); index-- > 0;)
      if (!onlyFields || locals[index].sort == Sort::Field)
        add(locals[index], {});
  }

  void addFields(std::span<const Made> holders) {
    ankerl::unordered_dense::set<uint32_t> met;
    for (const Made &holder : holders)
      for (const FieldInfo field : world_.layouts.fields(holder.layout))
        if (met.insert(field.name.raw).second)
          add({.sort = Sort::Field,
               .name = world_.values.text(field.name),
               .type = field.type,
               .holder = holder},
              {});
  }

  template <typename IdType> void addAll(Sort sort, Role<IdType> role) {
    world_.names.forEach(Role<ValueId>{role.index},
                         [&, sort](ValueId name) { addGlobal(sort, name); });
  }

  [[gnu::noinline]] void addGlobal(Sort sort, ValueId name) {
    if (distanceOf(out_.typed, world_.values.text(name)))
      add(symbols_.named(sort, name), name);
  }

  void add(const Symbol &symbol, ValueId globalName) {
    const std::optional<uint32_t> distance = distanceOf(out_.typed, symbol.name);
    if (!distance || (symbol.sort == Sort::Record && world_.records.of(symbol.value).isAnonymous))
      return;
    const bool hasType =
        caret_.expected && symbol.type && world_.types.converts(symbol.type, caret_.expected);
    const uint32_t fit = (hasType ? 2 : 0) + (globalName ? 0 : 1);
    // The smallest comes first: the whole name, then by fit, distance and length.
    const uint64_t rank = (*distance == 0 ? 0 : (4 - fit) * 4 + *distance) << 8 |
                          std::min<size_t>(out_.typed.empty() ? 0 : symbol.name.size(), 255);
    order_.push_back(rank << 32 | candidates_.size());
    candidates_.push_back({symbol.sort, fit, globalName, static_cast<uint32_t>(near_.size())});
    if (!globalName)
      near_.push_back(symbol);
  }

  void wordTheBest() {
    const Span here = caret_.piece->span;
    std::ranges::make_heap(order_, std::greater());
    for (; !order_.empty() && out_.offers.size() < kMostOffers; order_.pop_back()) {
      std::ranges::pop_heap(order_, std::greater());
      const Candidate &best = candidates_[static_cast<uint32_t>(order_.back())];
      const Symbol symbol = best.name ? symbols_.named(best.sort, best.name) : near_[best.near];
      const std::vector<Span> places = symbols_.definitionsOf(symbol);
      Span place = places.empty() ? Span() : places[0];
      if (best.name && place && place.file == here.file && place.byteBegin >= here.byteBegin)
        continue;
      // A class and a record may share a name, but of two values one hides the other.
      const bool isValue = symbol.sort != Sort::Class && symbol.sort != Sort::Multiclass;
      if (isValue && std::ranges::any_of(out_.offers, [&](const inspect::Offer &earlier) {
            return earlier.text == symbol.name && earlier.kind != "class";
          }))
        continue;
      // A local's place is in the text that was typed, which the run may not have yet.
      if (!place || place.byteEnd > world_.sources.text(place.file).size() ||
          (symbol.span && world_.sources.text(place) != symbol.name))
        place = {};
      out_.offers.push_back({std::string(symbol.name), std::string(kindOf(symbol.sort)),
                             detailOf(symbols_, symbol),
                             commentOn(world_.sources, symbol.sort, place), best.fit});
    }
    out_.isCut = !order_.empty();
  }

  Symbols &symbols_;
  World &world_;
  const Survey &survey_;
  const Mention &caret_;
  inspect::Completion &out_;
  std::vector<Candidate> candidates_;
  /// Locals and fields.
  std::vector<Symbol> near_;
  /// Ranks, each with a position in `candidates_` in its low half.
  std::vector<uint64_t> order_;
};

} // namespace

inspect::Completion complete(Symbols &symbols, FileId file, std::string before) {
  inspect::Completion completion;
  visitCaret(symbols, file, std::move(before), [&](const Survey &survey, const Mention &caret) {
    std::string_view typed = caret.piece->text;
    typed.remove_suffix(kProbe.size());
    completion.isPath = caret.slot == Slot::Path && typed.starts_with('"');
    if (completion.isPath) {
      completion.typed = typed.substr(1);
      completion.isClosed = true;
    } else if (typed.starts_with('!') ||
               (caret.piece->kind == Tok::Identifier && typed.find_first_of("0123456789") != 0)) {
      completion.typed = typed;
      Offering(symbols, survey, caret, completion).gather();
    }
  });
  return completion;
}

std::optional<inspect::Usage> usageAt(Symbols &symbols, FileId file, std::string before) {
  std::optional<inspect::Usage> usage;
  visitCaret(symbols, file, std::move(before), [&](const Survey &survey, const Mention &) {
    const Survey::Call &call = survey.call();
    if (call.row != nullptr)
      usage = usageOf(*call.row, call.argument);
    else if (call.target != nullptr)
      usage = usageOf(symbols, *call.target, call.argument);
  });
  return usage;
}

} // namespace dagfold::tablegen::assist
