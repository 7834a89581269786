#include "cli/checking.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/files.h"
#include "cli/links.h"
#include "homework/exercise.h"
#include "inspect/clip.h"
#include "inspect/labs.h"
#include "tablegen/lab.h"

namespace dagfold::cli {
namespace {

constexpr size_t kCellBytes = 60;
constexpr size_t kReasonBytes = 400;

/// Where an answer came from, the student, the result and its reason.
using TableRow = std::array<std::string, 4>;

/// An argument is a link, or else the name of a file.
std::string textOfArgument(const std::string &argument) {
  if (!fragmentsIn(argument).empty())
    return argument;
  std::optional<std::string> text = argument == "-" ? readStream(stdin) : readFile(argument);
  if (!text)
    throw FileError("read", inspect::clip(argument, kReasonBytes));
  if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF"))
    throw std::runtime_error(fmt::format("'{}' is UTF-16; save it as UTF-8", argument));
  return text->substr(byteOrderMarkLength(*text));
}

/// Answers are other people's text, so they can include nothing outside the library folders.
homework::Bench benchFor(const Handout &handout, const std::vector<std::string> &libraries) {
  const inspect::Language *language = inspect::languageOfFile(handout.setup.main);
  homework::Bench bench{.setup = handout.setup};
  bench.makeLab = [language] {
    return language != nullptr ? inspect::makeLab(*language) : tablegen::makeLab();
  };
  bench.setup.libraryFolders = libraries;
  for (const std::string &folder : libraries)
    bench.setup.includeFolders.push_back(folder);
  bench.read = [&handout, &libraries](const std::string &path) -> std::optional<std::string> {
    const std::string name = std::filesystem::path(path).lexically_normal().string();
    if (const auto given = handout.files.find(name); given != handout.files.end())
      return given->second;
    const auto holdsIt = [&](const std::string &folder) {
      return path.starts_with(folder.ends_with('/') ? folder : folder + "/") &&
             path.find("..", folder.size()) == std::string::npos;
    };
    return std::ranges::any_of(libraries, holdsIt) ? readFile(path) : std::nullopt;
  };
  return bench;
}

class Marksheet {
public:
  Marksheet(const homework::Exercise &exercise, homework::Bench bench)
      : exercise_(exercise), bench_(std::move(bench)) {
    // Every answer would fail, through no fault of its own.
    const std::string locked =
        exercise.before + (exercise.before.empty() ? "" : "\n") + exercise.after;
    const std::string fault = homework::check(exercise_, locked, bench_).fault;
    if (const size_t at = fault.find("cannot find the file"); at != std::string::npos)
      throw std::runtime_error(fmt::format("the exercise {}; name its folder with -I",
                                           cell(fault.substr(at), kReasonBytes)));
  }

  void add(const std::string &argument, size_t number) {
    const std::string text = textOfArgument(argument);
    const std::vector<std::string_view> fragments = fragmentsIn(text);
    if (fragments.empty())
      mark(argument, "", text);
    size_t line = 1;
    auto counted = text.begin();
    for (const std::string_view fragment : fragments) {
      const auto start = text.begin() + (fragment.data() - text.data());
      line += std::count(std::exchange(counted, start), start, '\n');
      markLink(text == argument        ? fmt::format("link {}", number)
               : fragments.size() == 1 ? argument
                                       : fmt::format("{}:{}", argument, line),
               fragment);
    }
  }

  [[nodiscard]] bool allPass() const { return passes_ + 1 == rows_.size(); }

  void print(OutputFile &out) const {
    std::array<size_t, 3> widths{};
    for (const TableRow &row : rows_)
      for (size_t column = 0; column < widths.size(); ++column)
        widths[column] = std::max(widths[column], lengthOf(row[column]));
    for (const TableRow &row : rows_) {
      std::string line;
      for (size_t column = 0; column < widths.size(); ++column)
        line.append(row[column]).append(widths[column] + 2 - lengthOf(row[column]), ' ');
      line += row.back();
      out.write(line.erase(line.find_last_not_of(' ') + 1) + "\n");
    }
    out.write(fmt::format("\n{} of {} passed\n", passes_, rows_.size() - 1));
  }

private:
  static size_t lengthOf(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
  }

  /// No cell can start another row, or steer the terminal.
  static std::string cell(std::string_view text, size_t mostBytes) {
    std::string plain = inspect::clip(text, mostBytes);
    for (size_t at = 0; at < plain.size(); ++at) {
      const auto byte = static_cast<unsigned char>(plain[at]);
      if (byte == 0xC2 && static_cast<unsigned char>(plain[at + 1]) < 0xA0)
        plain.replace(at, 2, " ");
      else if (byte < ' ' || byte == 0x7F)
        plain[at] = ' ';
    }
    return plain;
  }

  void addRow(std::string_view source, std::string_view student, std::string result,
              std::string_view reason) {
    rows_.push_back({cell(source, kReasonBytes), cell(student, kCellBytes), std::move(result),
                     cell(reason, kReasonBytes)});
  }

  void mark(std::string_view source, std::string_view student, std::string_view text) {
    const std::string fault = homework::check(exercise_, text, bench_).fault;
    passes_ += fault.empty() ? 1 : 0;
    addRow(source, student, fault.empty() ? "pass" : "fail", fault);
  }

  void markLink(std::string_view source, std::string_view fragment) {
    try {
      const Link link = readLink(fragment);
      mark(source, link.student, link.text);
    } catch (const std::runtime_error &error) {
      addRow(source, "", "unread", error.what());
    }
  }

  const homework::Exercise &exercise_;
  homework::Bench bench_;
  std::vector<TableRow> rows_{{"Answer", "Student", "Result", "Reason"}};
  size_t passes_ = 0;
};

} // namespace

int checkAnswers(std::span<char *const> arguments) {
  std::string handout;
  std::vector<std::string> answers;
  std::vector<std::string> libraries;
  CLI::App app("Checks answers to an exercise, and prints a table.", "dagfold check");
  app.add_option("EXERCISE", handout, "The link that was handed out, or a file that holds it")
      ->required();
  app.add_option("ANSWER", answers, "A link, a file of links, or a source file; - reads the input")
      ->required();
  app.add_option("-I", libraries, "A folder with LLVM's or MLIR's files")
      ->type_name("FOLDER")
      ->allow_extra_args(false);
  app.failure_message([](const CLI::App *, const CLI::Error &error) {
    return "dagfold: error: " + std::string(error.what()) + "\n";
  });
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : 1;
  }

  const std::string text = textOfArgument(handout);
  const std::vector<std::string_view> fragments = fragmentsIn(text);
  const Link link = fragments.size() == 1 ? readLink(fragments[0]) : Link();
  if (!link.handout)
    throw std::runtime_error("EXERCISE must be the one link that was handed out");
  Marksheet sheet(link.handout->exercise, benchFor(*link.handout, libraries));
  for (size_t index = 0; index < answers.size(); ++index)
    sheet.add(answers[index], index + 1);
  OutputFile out("-");
  sheet.print(out);
  out.commit();
  return sheet.allPass() ? 0 : 1;
}

} // namespace dagfold::cli
