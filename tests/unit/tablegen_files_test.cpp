#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inspect/files.h"
#include "tablegen/lab.h"

namespace dagfold::tablegen {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class LabFiles : public testing::Test {
protected:
  void open(inspect::Setup setup) {
    lab->open(std::move(setup), [this](const std::string &path) -> std::optional<std::string> {
      asked.push_back(path);
      return disk.contains(path) ? std::optional(disk[path]) : std::nullopt;
    });
    ASSERT_TRUE(lab->advance(UINT64_MAX));
  }
  void write(const std::string &path, std::string text) {
    disk[path] = std::move(text);
    asked.clear();
    lab->reread(path);
    ASSERT_TRUE(lab->advance(UINT64_MAX));
  }
  [[nodiscard]] inspect::FileUse use() const {
    return inspect::fileUse(lab->sources(), lab->diagnostics());
  }

  std::map<std::string, std::string> disk;
  std::vector<std::string> asked;
  std::unique_ptr<inspect::Lab> lab = makeLab();
};

TEST_F(LabFiles, AnEditBelowAnIncludeReadsNothingElse) {
  disk = {{"main.td", "include \"a.td\"\ndef B;"}, {"lib/a.td", "def A1; def A2;"}};
  open({.main = "main.td", .includeFolders = {"lib"}});
  write("main.td", "include \"a.td\"\ndef B; def C;");
  EXPECT_THAT(asked, ElementsAre("main.td"));
  EXPECT_EQ(lab->recordCount(), 4U);
}

TEST_F(LabFiles, ANewFileHidesOneInALaterFolder) {
  disk = {{"main.td", "include \"a.td\""}, {"second/a.td", "def A;"}};
  open({.main = "main.td", .includeFolders = {"first", "second"}});
  write("first/a.td", "def A; def B;");
  EXPECT_THAT(use().read, ElementsAre("main.td", "first/a.td"));
  EXPECT_EQ(lab->recordCount(), 2U);
}

TEST_F(LabFiles, MissingIncludesAreThoseThatTheRunReached) {
  disk = {{"main.td", "// include \"comment.td\"\n#ifdef WIDE\ninclude \"wide.td\"\n#endif\n"
                      "include \"a.td\"\ninclude \"a.td\"\n"}};
  open({.main = "main.td"});
  EXPECT_THAT(use().missing, ElementsAre("a.td"));
  open({.main = "main.td", .macros = {"WIDE"}});
  EXPECT_THAT(use().missing, ElementsAre("wide.td", "a.td"));
  write("a.td", "");
  write("wide.td", "");
  EXPECT_THAT(use().missing, IsEmpty());
}

TEST_F(LabFiles, OwnFilesLieOutsideLibrariesOrBesideTheMainFile) {
  Sources sources;
  const std::vector<std::pair<std::string, bool>> cases = {{"include/ops/main.td", true},
                                                           {"include/ops/deep/a.td", true},
                                                           {"include/ops2/a.td", false},
                                                           {"include2/a.td", true},
                                                           {"a.td", true}};
  for (const auto &[path, isOwn] : cases)
    sources.add(path, "");
  const inspect::OwnFiles own(sources, {.main = cases[0].first, .libraryFolders = {"include"}});
  for (const auto &[path, isOwn] : cases)
    EXPECT_EQ(own.has(sources.find(path)), isOwn) << path;
}

TEST_F(LabFiles, IncludesAreListedWithoutRunning) {
  EXPECT_THAT(lab->includesIn("include \"a.td\" /* include \"b.td\" */ def X : Unknown {\n"
                              "code C = [{ include \"c.td\" }]; } @ include \"d/e.td\""),
              ElementsAre("a.td", "d/e.td"));
}

} // namespace
} // namespace dagfold::tablegen
