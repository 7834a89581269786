#include "homework/exercise.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "homework/difference.h"
#include "inspect/run.h"
#include "inspect/selection.h"
#include "inspect/subjects.h"

namespace dagfold::homework {
namespace {

using LabPointer = std::unique_ptr<inspect::Lab>;

/// The page's first limit, so that what runs there can be checked, with one verdict everywhere.
constexpr uint64_t kAnswerWork = 30'000'000;
constexpr size_t kRequiredValueBytes = 2000;
constexpr size_t kSearchedBytes = 16U << 20;

[[noreturn]] void refuse(const std::string &reason) { throw std::invalid_argument(reason); }

LabPointer runOn(const Bench &bench, std::string text) {
  LabPointer lab = bench.makeLab();
  lab->setWorkLimit(kAnswerWork);
  lab->open(bench.setup, [&bench, text = std::move(text)](const std::string &path) {
    return path == bench.setup.main ? text : bench.read(path);
  });
  while (!lab->advance(UINT64_MAX)) {
  }
  return lab;
}

const Diagnostic *firstError(const inspect::Lab &lab) {
  const std::span<const Diagnostic> all = lab.diagnostics();
  const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
  return error == all.end() ? nullptr : &*error;
}

std::string errorText(const inspect::Lab &lab, const Diagnostic &error) {
  const Span span = error.span;
  if (span.file != kMainFile)
    return error.message;
  return fmt::format("line {}: {}", lab.sources().line(span.file, span.byteBegin), error.message);
}

/// Without what an editor may add or drop: a byte order mark, `\r`, and space at the end.
std::string plainText(std::string_view text) {
  std::string plain(text.substr(byteOrderMarkLength(text)));
  std::erase(plain, '\r');
  plain.erase(plain.find_last_not_of(" \t\n") + 1);
  return plain;
}

bool isWordByte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

bool hasWord(std::string_view text, std::string_view word) {
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    if (!(at > 0 && isWordByte(text[at - 1]) && isWordByte(word.front())) &&
        !(end < text.size() && isWordByte(text[end]) && isWordByte(word.back())))
      return true;
  }
  return false;
}

/// An answer that has run without errors.
class Marking {
public:
  Marking(const Exercise &exercise, std::string_view text, const Bench &bench)
      : exercise_(exercise), bench_(bench),
        head_(exercise.before.empty() ? "" : exercise.before + "\n"),
        tail_(exercise.after.empty() ? "" : "\n" + exercise.after) {
    takeGap(text);
    lab_ = runOn(bench_, head_ + gap_ + tail_ + "\n");
    if (const Diagnostic *error = firstError(*lab_))
      refuse("There is an error: " + errorText(*lab_, *error));
    if (swallowsTail())
      refuse("The answer ends in the middle of a statement, which takes in the locked lines.");
  }

  Finding judge(const Requirement &requirement) {
    finding_ = {};
    try {
      finding_.fault = faultIn(requirement);
    } catch (const std::invalid_argument &reason) {
      finding_.fault = reason.what();
      finding_.fault[0] = static_cast<char>(std::toupper(finding_.fault[0]));
    }
    return finding_;
  }

private:
  void takeGap(std::string_view text) {
    const std::string tail = plainText(tail_);
    // A gap that is empty may have lost its line, or the end of the file.
    std::string whole = plainText(text);
    if (whole == plainText(head_ + exercise_.after))
      return;
    if (!whole.starts_with(head_) || !std::string_view(whole).substr(head_.size()).ends_with(tail))
      refuse("The locked lines were changed.");
    gap_ = whole.substr(head_.size(), whole.size() - head_.size() - tail.size());
  }

  /// As `if 0 then` would. A gap inside a statement cannot reach beyond that statement.
  [[nodiscard]] bool swallowsTail() const {
    const auto endsEarly = [&](std::string text) {
      const LabPointer lab = runOn(bench_, std::move(text));
      return std::ranges::count(lab->diagnostics(), "expected", &Diagnostic::code) > 0;
    };
    return !tail_.empty() && endsEarly(head_ + gap_) && !endsEarly(head_);
  }

  std::string faultIn(const Requirement &requirement) {
    const auto &[kind, of, text] = requirement;
    if (kind == "value") {
      finding_.found = valueOf(of);
      return finding_.found == text
                 ? ""
                 : fmt::format("{} is {}, not {}.", of.empty() ? "The last expression" : quoted(of),
                               quoted(finding_.found), quoted(text));
    }
    if (kind == "prints")
      return prints(text) ? "" : fmt::format("The result does not have {}.", quoted(text));
    if (kind == "equivalent")
      return differenceBetween(*lab_, *runOriginal());
    if (kind == "avoids")
      return !text.empty() && hasWord(gap_, text) ? fmt::format("The answer uses {}.", quoted(text))
                                                  : "";
    if (kind == "tree")
      return exactly("Nodes as a tree", sharingOf(of).treeNodes, text);
    if (kind == "stored")
      return exactly("Nodes stored", std::to_string(sharingOf(of).dagNodes), text);
    if (kind == "storedAtMost")
      return atMost("Nodes stored", sharingOf(of).dagNodes, text);
    if (kind == "operations")
      return atMost("Operations", operations(), text);
    if (kind == "length")
      return atMost("Characters", length(), text);
    refuse(fmt::format("The requirement {} needs a newer dagfold.", quoted(kind)));
  }

  std::string exactly(std::string_view what, std::string count, std::string_view wanted) {
    finding_.found = std::move(count);
    return finding_.found == wanted ? ""
                                    : fmt::format("{}: {}, not {}.", what, finding_.found, wanted);
  }

  std::string atMost(std::string_view what, uint64_t count, std::string_view limit) {
    finding_.found = std::to_string(count);
    uint64_t most = 0;
    std::from_chars(limit.data(), limit.data() + limit.size(), most);
    return count <= most ? "" : fmt::format("{}: {}, which is more than {}.", what, count, limit);
  }

  inspect::Subject subjectOf(std::string_view name) {
    const inspect::ItemSource &items = lab_->items();
    inspect::Subject subject;
    // The last, so that a locked line wins over a copy in the gap.
    for (const inspect::ItemId item : items.list({}))
      if (items.kind(item) == inspect::ItemKind::Expression &&
          (name.empty() || lab_->sources().text(items.span(item)) == name))
        subject.item = item;
    if (!subject.item && name.empty())
      refuse("There is no bare expression.");
    if (!subject.item)
      subject = inspect::subjectNamed(*lab_, name);
    if (subject.bit)
      refuse("A requirement is about a whole field, not one bit.");
    const Span span = items.span(subject.item);
    finding_.isFromGap = span.file == kMainFile && span.byteBegin >= head_.size() &&
                         span.byteBegin < head_.size() + gap_.size();
    return subject;
  }

  std::string valueOf(std::string_view name) {
    const inspect::ItemSource &items = lab_->items();
    const inspect::Subject subject = subjectOf(name);
    const bool isValue =
        lab_->run() != nullptr || items.kind(subject.item) == inspect::ItemKind::Expression;
    if (!subject.field && !isValue)
      refuse(fmt::format("{} has no value of its own; name one of its fields.", quoted(name)));
    const inspect::NodeId node = items.fieldNode(subject.item, subject.field.value_or(0));
    std::string text = node ? items.values().text(node, 2 * kRequiredValueBytes) : "";
    if (text.size() > kRequiredValueBytes)
      refuse(fmt::format("The value is longer than {} bytes.", withCommas(kRequiredValueBytes)));
    return text;
  }

  inspect::Sharing sharingOf(std::string_view name) {
    const inspect::ItemKeys keys(*lab_);
    inspect::Selection selection;
    if (!name.empty()) {
      const inspect::Subject subject = subjectOf(name);
      selection.item = keys.keyOf(subject.item);
      if (subject.field)
        selection.field = lab_->items().fieldName(subject.item, *subject.field);
    }
    const std::unique_ptr<inspect::Scene> scene = inspect::sceneOf(*lab_, keys, selection);
    if (!scene)
      refuse(fmt::format("{} has no nodes.", quoted(name)));
    return scene->sharing();
  }

  [[nodiscard]] bool prints(std::string_view wanted) const {
    std::string printed;
    Output out([&](std::string_view bytes) {
      if (printed.append(bytes).size() > kSearchedBytes)
        refuse("The result is too long to search.");
    });
    lab_->items().print(inspect::Printout::Text, out);
    out.flush();
    return !wanted.empty() && hasWord(printed, wanted);
  }

  [[nodiscard]] uint64_t operations() const {
    if (const inspect::Run *run = lab_->run())
      for (const inspect::Figure &figure : run->figures())
        if (figure.name == "operationsBefore")
          return figure.value;
    refuse("Only the Basic block lab counts operations.");
  }

  [[nodiscard]] uint64_t length() const {
    return std::ranges::count_if(
        gap_, [](unsigned char byte) { return std::isspace(byte) == 0 && (byte & 0xC0) != 0x80; });
  }

  [[nodiscard]] LabPointer runOriginal() const {
    LabPointer original = runOn(bench_, head_ + exercise_.start + tail_ + "\n");
    if (const Diagnostic *error = firstError(*original))
      refuse("The starting code has an error: " + errorText(*original, *error));
    return original;
  }

  const Exercise &exercise_;
  const Bench &bench_;
  std::string head_;
  std::string gap_;
  std::string tail_;
  LabPointer lab_;
  Finding finding_;
};

} // namespace

Verdict check(const Exercise &exercise, std::string_view text, const Bench &bench) {
  Verdict verdict;
  try {
    Marking marking(exercise, text, bench);
    if (exercise.requirements.empty())
      refuse("The exercise requires nothing.");
    for (const Requirement &requirement : exercise.requirements) {
      verdict.findings.push_back(marking.judge(requirement));
      if (verdict.fault.empty())
        verdict.fault = verdict.findings.back().fault;
    }
  } catch (const std::invalid_argument &reason) {
    verdict.fault = reason.what();
  }
  return verdict;
}

} // namespace dagfold::homework
