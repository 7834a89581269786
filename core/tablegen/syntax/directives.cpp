// The lexer's files: includes, the preprocessor, and saving a place among them.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "tablegen/syntax/lexer.h"

namespace dagfold::tablegen {

void Lexer::start(FileId main) {
  state_ = {};
  finished_.clear();
  recentWords_.forget();
  enter(main);
  advance();
}

void Lexer::enter(FileId file) {
  const std::string &text = world_.sources.text(file);
  state_.inputs.push_back(
      {file, byteOrderMarkLength(text), static_cast<uint32_t>(state_.conditions.size())});
  loadInput();
  atLineStart_ = true;
}

void Lexer::loadInput() {
  const Input &input = state_.inputs.back();
  const std::string &text = world_.sources.text(input.file);
  file_ = input.file;
  begin_ = text.data();
  end_ = begin_ + text.size();
  cursor_ = begin_ + input.byteOffset;
}

bool Lexer::leaveInput() {
  if (const uint32_t first = state_.inputs.back().firstCondition;
      state_.conditions.size() > first) {
    world_.reporter.error("open-condition", state_.conditions.back().span,
                          "this has no #endif before its file ends");
    state_.conditions.resize(first);
  }
  if (state_.inputs.size() == 1)
    return false;
  world_.budget.chargeBytes(static_cast<uint64_t>(end_ - begin_));
  finished_.push_back(file_);
  state_.finishedCount = static_cast<uint32_t>(finished_.size());
  state_.inputs.pop_back();
  loadInput();
  atLineStart_ = false;
  return true;
}

Lexer::State Lexer::save() const {
  State saved = state_;
  saved.inputs.back().byteOffset = static_cast<uint32_t>(cursor_ - begin_);
  return saved;
}

void Lexer::restore(const State &state) {
  state_ = state;
  finished_.resize(state.finishedCount);
  recentWords_.forget();
  loadInput();
  atLineStart_ = false;
}

bool Lexer::hasRead(const State &state, FileId file, uint32_t byteOffset) const {
  // Ending a token looks at up to two more bytes; a '#' looks for the longest directive.
  const uint32_t peeked = state.token.kind == Tok::Paste ? 10 : 2;
  const auto finished = std::span(finished_).first(state.finishedCount);
  return std::ranges::find(finished, file) != finished.end() ||
         std::ranges::any_of(state.inputs, [&](const Input &input) {
           return input.file == file && input.byteOffset + peeked > byteOffset;
         });
}

void Lexer::readInclude() {
  skipBlank();
  const char *keywordEnd = std::exchange(tokenStart_, cursor_) + std::string_view("include").size();
  FileId file;
  if (*cursor_ != '"')
    world_.reporter.error("expected", spanOf(keywordEnd - 7, keywordEnd),
                          "expected a file name in quotes after 'include'");
  else if (readString() == Tok::String)
    file = findInclude(std::string(world_.values.text(state_.token.text)),
                       spanOf(tokenStart_, cursor_));
  if (!file) {
    // Any name at all may be missing now.
    world_.lostNames.push_back({{}, true});
    return;
  }
  state_.inputs.back().byteOffset = static_cast<uint32_t>(cursor_ - begin_);
  enter(file);
}

FileId Lexer::findInclude(const std::string &name, Span span) {
  if (state_.inputs.size() > limits::kIncludeDepth) {
    throw LimitReached{"limit-includes",
                       fmt::format("includes nest past the limit of {}; a file that includes "
                                   "itself needs an #ifndef guard",
                                   limits::kIncludeDepth),
                       span};
  }
  world_.budget.charge(100);
  for (size_t folder = 0; folder <= search_.folders.size(); ++folder) {
    std::string path = folder == 0 ? "" : search_.folders[folder - 1];
    path += (path.empty() || path.ends_with('/') ? "" : "/") + name;
    if (const FileId known = world_.sources.find(path))
      return known;
    if (std::optional<std::string> text = search_.read(path)) {
      if (text->size() > limits::kFileBytes)
        throw LimitReached{"limit-file", fileLimitMessage(), span};
      return world_.sources.add(std::move(path), std::move(*text));
    }
    ++state_.missedCount;
  }
  world_.reporter.error("missing-include", span, fmt::format("cannot find the file '{}'", name));
  return {};
}

std::string_view Lexer::directiveHere() const {
  if (*cursor_ != '#')
    return {};
  const char *end = wordEnd(cursor_ + 1);
  const std::string_view word(cursor_, end);
  const bool isKnown = word == "#ifdef" || word == "#ifndef" || word == "#else" ||
                       word == "#endif" || word == "#define";
  const bool endsWell = end == end_ ||
                        std::string_view(" \t\r\n").find(*end) != std::string_view::npos ||
                        (end[0] == '/' && (end[1] == '/' || end[1] == '*'));
  return isKnown && endsWell ? word : std::string_view();
}

void Lexer::readDirective(std::string_view directive) {
  if (!applyDirective(directive, false))
    skipRegion();
}

// Gives whether the text that follows is read.
bool Lexer::applyDirective(std::string_view directive, bool isSkipping) {
  tokenStart_ = cursor_;
  cursor_ += directive.size();
  const Span span = spanOf(tokenStart_, cursor_);
  std::vector<Condition> &conditions = state_.conditions;
  bool reads = true;
  if (directive == "#else" || directive == "#endif") {
    if (conditions.size() == state_.inputs.back().firstCondition) {
      refuse("stray-directive",
             fmt::format("this {} has no #ifdef or #ifndef in its file", directive));
    } else if (directive == "#endif") {
      conditions.pop_back();
    } else {
      if (std::exchange(conditions.back().hasElse, true))
        world_.reporter.error("stray-directive", span, "this is a second #else",
                              {{conditions.back().span, "for this condition"}});
      reads = isSkipping;
    }
  } else {
    const ValueId name = readMacroName(directive);
    const bool isDefined = name && world_.names.get(name, role::kMacro);
    if (directive != "#define") {
      conditions.push_back({span, false});
      reads = isDefined == (directive == "#ifdef");
    } else if (isDefined) {
      world_.reporter.add({Severity::Warning,
                           "repeated-macro",
                           spanOf(tokenStart_, cursor_),
                           fmt::format("'{}' is already defined", world_.values.text(name)),
                           {}});
    } else if (name) {
      world_.names.set(name, role::kMacro, name);
    }
  }
  finishDirectiveLine(directive);
  return reads;
}

ValueId Lexer::readMacroName(std::string_view directive) {
  const char *start = cursor_;
  while (*start == ' ' || *start == '\t')
    ++start;
  const char *end = wordEnd(start);
  if (end == start || (*start >= '0' && *start <= '9')) {
    refuse("expected", fmt::format("expected a macro name after {}", directive));
    cursor_ = lineEnd(cursor_);
    return {};
  }
  cursor_ = end;
  return world_.values.string({start, end});
}

void Lexer::finishDirectiveLine(std::string_view directive) {
  if (skipBlank() || cursor_ == end_)
    return;
  tokenStart_ = cursor_;
  cursor_ = lineEnd(cursor_);
  refuse("expected", fmt::format("only a comment can follow {} on its line", directive));
}

// Skips to the #else or #endif that ends the innermost condition. Only the starts of lines count.
void Lexer::skipRegion() {
  const size_t depth = state_.conditions.size();
  for (skipBlank(); cursor_ != end_; skipBlank()) {
    const std::string_view directive = directiveHere();
    if (directive.empty() || directive == "#define") {
      cursor_ = lineEnd(cursor_);
      continue;
    }
    const bool endsRegion = state_.conditions.size() == depth && directive.starts_with("#e");
    applyDirective(directive, true);
    if (endsRegion)
      return;
  }
}

} // namespace dagfold::tablegen
