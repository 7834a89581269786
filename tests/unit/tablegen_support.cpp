#include "tablegen_support.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

#include <gtest/gtest.h>

#include "source/limits.h"

namespace dagfold::tablegen {

void edit(const HeldLab &lab, const std::string &name, std::string text) {
  lab.setFile(name, std::move(text));
  while (!lab->advance(1000)) {
  }
}

HeldLab evaluate(std::string text) {
  HeldLab lab;
  edit(lab, "main.td", std::move(text));
  return lab;
}

std::string messagesOf(const inspect::Lab &lab) {
  std::string text;
  for (const Diagnostic &diagnostic : lab.diagnostics())
    text += render(diagnostic, lab.sources());
  return text;
}

std::vector<std::string> codesOf(const inspect::Lab &lab) {
  std::vector<std::string> codes;
  for (const Diagnostic &diagnostic : lab.diagnostics())
    codes.emplace_back(diagnostic.code);
  return codes;
}

std::vector<std::string> titlesOf(const inspect::Lab &lab) {
  std::vector<std::string> titles;
  for (const inspect::ItemId item : lab.items().list({}))
    titles.push_back(lab.items().item(item).title);
  return titles;
}

void expectFold(std::string_view source, std::string_view expected, std::source_location caller) {
  const testing::ScopedTrace trace(caller.file_name(), static_cast<int>(caller.line()), source);
  const HeldLab lab = evaluate(std::string(source));
  ASSERT_EQ(messagesOf(*lab), "");
  const inspect::Item result = lab->items().item(lab->items().list({}).at(0));
  ASSERT_EQ(result.kind, inspect::ItemKind::Expression);
  EXPECT_EQ(result.title, expected);
}

std::vector<std::filesystem::path> tableGenFilesIn(std::string_view folder) {
  const std::filesystem::path project = std::filesystem::path(__FILE__).parent_path() / "../..";
  std::vector<std::filesystem::path> paths;
  for (const auto &entry : std::filesystem::directory_iterator(project / folder))
    if (entry.path().extension() == ".td")
      paths.push_back(entry.path());
  std::ranges::sort(paths);
  return paths;
}

std::optional<std::string> readText(const std::string &path) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream)
    return std::nullopt;
  std::string text;
  for (std::array<char, 1U << 16> chunk{}; stream && text.size() <= limits::kFileBytes;)
    text.append(chunk.data(), stream.read(chunk.data(), chunk.size()).gcount());
  return text;
}

} // namespace dagfold::tablegen
