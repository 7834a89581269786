#include "inspect/lines/assistant.h"

#include <algorithm>
#include <cctype>

#include "inspect/clip.h"
#include "inspect/digests.h"

namespace dagfold::inspect {
namespace {

constexpr size_t kMostLineOffers = 100;
constexpr size_t kMostListedUses = 200;
constexpr size_t kDescribedBytes = 300;

bool startsAlike(std::string_view text, std::string_view start) {
  const auto lower = [](unsigned char byte) { return std::tolower(byte); };
  return std::ranges::equal(text.substr(0, start.size()), start, {}, lower, lower);
}

class LineAssistant final : public Assistant {
public:
  LineAssistant(const Runner &runner, Census &census)
      : runner_(runner), run_(runner.run()), language_(run_.language), census_(census) {}

  Completion complete(const std::string & /*file*/, std::string before) override {
    if (!codeOfLastLine(before))
      return {};
    if (auto own = language_.complete != nullptr ? language_.complete(before) : std::nullopt) {
      std::erase_if(own->offers,
                    [&](const Offer &offer) { return !startsAlike(offer.text, own->typed); });
      own->isCut = own->offers.size() > kMostLineOffers;
      own->offers.resize(std::min(own->offers.size(), kMostLineOffers));
      return std::move(*own);
    }
    const size_t start = wordStart(before, before.size());
    Completion completion{.typed = before.substr(start)};
    const auto offer = [&](std::string_view text) -> Offer * {
      if (!startsAlike(text, completion.typed))
        return nullptr;
      completion.isCut = completion.offers.size() == kMostLineOffers;
      return completion.isCut ? nullptr : &completion.offers.emplace_back(Offer{std::string(text)});
    };
    for (const Word &word : language_.words)
      if (Offer *made = isNameByte(word.text[0]) ? offer(word.text) : nullptr)
        *made = {made->text, std::string(word.kind), std::string(word.form),
                 std::string(word.help)};
    if (runner_.finished() == nullptr)
      return completion;
    // A name goes by its last mention above the caret, and the nearest come first.
    const std::vector<SeenMention> &mentions = census_.mentions();
    const auto below = static_cast<size_t>(
        std::ranges::partition_point(
            mentions, [&](const SeenMention &mention) { return mention.span.byteBegin < start; }) -
        mentions.begin());
    Positions offered;
    for (size_t count = 0; count < mentions.size() && !completion.isCut; ++count) {
      const SeenMention &mention = mentions[count < below ? below - 1 - count : count];
      const std::string_view name = run_.sources.text(mention.span);
      if (mention.role == Role::Value || mention.span.byteBegin == start ||
          !startsAlike(name, completion.typed) || !offered.try_emplace(hashOf(name), 0U).second)
        continue;
      if (Offer *made = offer(name))
        *made = {made->text, "name", mention.node ? run_.text(mention.node, 40) : "", "", 1};
    }
    return completion;
  }

  /// The form of the keyword that starts the line.
  std::optional<Usage> usage(const std::string & /*file*/, std::string before) override {
    if (auto own = language_.usage != nullptr ? language_.usage(before) : std::nullopt)
      return own;
    std::string_view line = codeOfLastLine(before).value_or("");
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    for (const Word &word : language_.words)
      if (word.kind == "keyword" && word.form.size() > word.text.size() &&
          line.starts_with(word.text) && line.substr(word.text.size()).starts_with(' '))
        return Usage{.before = std::string(word.form), .help = std::string(word.help)};
    return std::nullopt;
  }

  std::optional<Description> describe(Span place) override {
    if (!place || runner_.finished() == nullptr ||
        !codeOfLastLine(run_.source.substr(0, place.byteBegin)))
      return std::nullopt;
    if (std::optional<Description> own = run_.describe(place))
      return own;
    const SeenMention *mention = mentionAt(place);
    Description found;
    if (mention != nullptr) {
      found.span = mention->span;
      found.isName = mention->role != Role::Value;
      found.title = clip(run_.sources.text(mention->span), kDescribedBytes);
      found.kind = found.isName ? "name" : "value";
      if (mention->node) {
        found.kind = run_.look(mention->node).kind;
        found.values.push_back(run_.text(mention->node, kDescribedBytes));
      }
    }
    if (found.isName) {
      found.definitions = definitionsOf(*mention);
    } else if (const Word *word = wordAt(place, found.span)) {
      found.kind = word->kind;
      found.title = word->form.empty() ? word->text : word->form;
      found.help = word->help;
    }
    return found.span ? std::optional(found) : std::nullopt;
  }

  Uses usesOf(Span place) override {
    const SeenMention *asked = runner_.finished() != nullptr ? mentionAt(place) : nullptr;
    if (asked == nullptr || asked->role == Role::Value)
      return {};
    Uses uses{.name = std::string(run_.sources.text(asked->span))};
    for (const SeenMention &mention : census_.mentions())
      if (mention.role != Role::Value && run_.sources.text(mention.span) == uses.name &&
          ++uses.count <= kMostListedUses)
        uses.spans.push_back(mention.span);
    return uses;
  }

  std::vector<Hint> hintsIn(FileId file) override {
    return file == kMainFile ? run_.hints : std::vector<Hint>();
  }

private:
  [[nodiscard]] bool isNameByte(char byte) const {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' ||
           (byte & 0x80) != 0 || language_.nameBytes.find(byte) != std::string_view::npos;
  }
  [[nodiscard]] size_t wordStart(std::string_view text, size_t end) const {
    while (end > 0 && isNameByte(text[end - 1]))
      --end;
    return end;
  }

  /// Nothing when the text ends in a comment or a string.
  [[nodiscard]] std::optional<std::string_view> codeOfLastLine(std::string_view text) const {
    const std::string_view line = text.substr(text.rfind('\n') + 1);
    bool inString = false;
    for (size_t at = 0; at < line.size(); ++at) {
      inString = inString != (line[at] == '"');
      for (const std::string_view start : language_.commentStarts)
        if (!inString && line.substr(at).starts_with(start))
          return std::nullopt;
    }
    return inString ? std::nullopt : std::optional(line);
  }

  /// The shortest that holds the place. Of two as short, a name, or else the later.
  const SeenMention *mentionAt(Span place) {
    const SeenMention *best = nullptr;
    const auto size = [](const SeenMention &mention) {
      return std::pair(mention.span.byteEnd - mention.span.byteBegin, mention.role == Role::Value);
    };
    for (const SeenMention &mention : census_.mentions())
      if (mention.span.contains(place) && (best == nullptr || size(mention) <= size(*best)))
        best = &mention;
    return best;
  }

  /// The longest word of the language that stands at the place, whose span it gives.
  const Word *wordAt(Span place, Span &span) const {
    const std::string_view text = run_.source;
    const auto splitsAt = [&](size_t at) {
      return at == 0 || at == text.size() || !isNameByte(text[at - 1]) || !isNameByte(text[at]);
    };
    const Word *best = nullptr;
    for (const Word &word : language_.words) {
      const auto size = static_cast<uint32_t>(word.text.size());
      for (uint32_t at = place.byteBegin - std::min(place.byteBegin, size); at <= place.byteBegin;
           ++at)
        if (text.substr(at).starts_with(word.text) && splitsAt(at) && splitsAt(at + size) &&
            (best == nullptr || size > best->text.size())) {
          best = &word;
          span = {place.file, at, at + size};
        }
    }
    return best;
  }

  /// The definition that a name refers to. One that reads its own old value, as in `x = x + 1`,
  /// is told apart by its node.
  std::vector<Span> definitionsOf(const SeenMention &name) {
    const std::string_view text = run_.sources.text(name.span);
    Span found;
    for (const SeenMention &mention : census_.mentions())
      if (mention.role == Role::Definition && mention.node == name.node &&
          run_.sources.text(mention.span) == text &&
          (!found || mention.span.byteBegin <= name.span.byteBegin))
        found = mention.span;
    return std::vector<Span>(found ? 1 : 0, found);
  }

  const Runner &runner_;
  const Run &run_;
  const Language &language_;
  Census &census_;
};

} // namespace

std::unique_ptr<Assistant> makeLineAssistant(const Runner &runner, Census &census) {
  return std::make_unique<LineAssistant>(runner, census);
}

} // namespace dagfold::inspect
