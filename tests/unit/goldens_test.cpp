#include <gmock/gmock.h>

#include "source/output.h"
#include "tablegen/print/records.h"
#include "tablegen/session.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

std::vector<std::string> codesRaisedBy(const std::filesystem::path &path) {
  const std::string text = readText(path).value();
  const bool hasFlags = text.starts_with("// flags:");
  Session session({.parser = {.allowsBareExpressions = !hasFlags},
                   .includes = {readText, {path.parent_path()}}},
                  path, text);
  session.advance();
  std::vector<std::string> codes;
  for (const Diagnostic &diagnostic : session.world().reporter.all())
    codes.emplace_back(diagnostic.code);
  Output nowhere([](std::string_view) {});
  if (codes.empty())
    if (const std::optional<Diagnostic> refusal = printRecords(session.world(), nowhere))
      codes.emplace_back(refusal->code);
  return codes;
}

TEST(ErrorGoldens, RaiseTheCodeThatTheyAreNamedAfter) {
  const std::vector<std::filesystem::path> paths = tableGenFilesIn("tests/golden/errors");
  ASSERT_FALSE(paths.empty());
  for (const std::filesystem::path &path : paths) {
    const std::string name = path.stem();
    EXPECT_THAT(codesRaisedBy(path), testing::Contains(name.substr(0, name.find("--")))) << name;
  }
}

} // namespace
} // namespace dagfold::tablegen
