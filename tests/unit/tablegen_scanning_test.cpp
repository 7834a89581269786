// What works on several bytes or ids at once has to hold at every length and position.

#include <algorithm>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "intern/copy.h"
#include "tablegen/syntax/scanning.h"
#include "tablegen/values/flagged.h"
#include "tablegen_support.h"

namespace dagfold::tablegen {
namespace {

TEST(Scanning, CopiesTextOfAnyLengthAndNothingMore) {
  std::string text(80, ' ');
  std::iota(text.begin(), text.end(), '0');
  for (size_t size = 0; size <= text.size(); ++size) {
    std::string room(size + 2, '.');
    EXPECT_EQ(copyText(std::string_view(text).substr(0, size), &room[1]), &room[1 + size]);
    EXPECT_EQ(room, "." + text.substr(0, size) + ".");
  }
}

TEST(Scanning, FindsTheFirstWantedByteAndNonePastTheEnd) {
  for (size_t size = 0; size < 40; ++size)
    for (size_t first = 0; first < 42; ++first) {
      std::string text(44, first % 2 == 0 ? '\0' : '\xFF');
      text[first] = '\r';
      text[first + 2] = '\n';
      const char *found = findAny<'\n', '\r'>(text.data(), text.data() + size);
      EXPECT_EQ(found - text.data(), std::min(first, size));
    }
}

TEST(Scanning, VisitsExactlyTheFlaggedValues) {
  for (uint32_t size = 0; size < 100; ++size)
    for (const uint32_t flag : {kOpen, kTakesArguments}) {
      std::mt19937 random(size);
      std::vector<ValueId> values(size);
      std::ranges::generate(values, [&] { return ValueId(static_cast<uint32_t>(random())); });
      const auto first = static_cast<uint32_t>(random() % (values.size() + 1));
      std::vector<uint32_t> expected;
      for (uint32_t index = first; index < values.size(); ++index)
        if ((values[index].raw & flag) != 0)
          expected.push_back(index);
      std::vector<uint32_t> visited;
      EXPECT_TRUE(forEachFlagged(values, first, flag, [&](uint32_t index) {
        visited.push_back(index);
        return true;
      }));
      EXPECT_EQ(visited, expected);
      EXPECT_EQ(forEachFlagged(values, first, flag, [](uint32_t) { return false; }),
                expected.empty());
    }
}

TEST(Scanning, TellsApartWordsThatStartAlike) {
  std::vector<std::string> names;
  for (std::string start = "def"; start.size() < 36; start += '_')
    for (const char last : {'a', 'z', 'A', 'Z', '0', '9'})
      names.push_back(start + last);
  std::string source;
  for (const std::string &name : names)
    source += fmt::format("def {};", name);
  const std::string joined = fmt::format("[{}]", fmt::join(names, ", "));
  expectFold(source + fmt::format("!eq(!repr({0}), \"{0}\")", joined), "1");
}

TEST(Scanning, ReadsAKeywordAsADagNameAndThenAsAKeyword) {
  expectFold("def op; defvar d = (op 1:$def, 2:$def); def x; !con(d, (op x:$op, x:$defvar))",
             "(op 1:$def, 2:$def, x:$op, x:$defvar)");
}

} // namespace
} // namespace dagfold::tablegen
