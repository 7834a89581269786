#include "inspect/places.h"

#include <gtest/gtest.h>

namespace dagfold::inspect {
namespace {

TEST(Places, CountUtf16UnitsWhereverBlocksCutCharacters) {
  // Eleven bytes, five characters and six UTF-16 units a line.
  std::string text;
  for (int line = 0; line < 2000; ++line)
    text += "é€😀x\n";
  Sources sources;
  sources.add("other.td", "ascii");
  const FileId file = sources.add("main.td", text);
  Places places(sources);
  for (uint32_t line = 2000; line-- > 0;) {
    const Place emoji = places.of({file, (line * 11) + 5, (line * 11) + 9});
    ASSERT_EQ(emoji.file, "main.td");
    ASSERT_EQ(emoji.line, line + 1);
    ASSERT_EQ(emoji.column, 3U);
    ASSERT_EQ(emoji.utf16Begin, (line * 6) + 2);
    ASSERT_EQ(emoji.utf16End, (line * 6) + 4);
  }
}

TEST(Places, GiveAByteOrderMarkAnOffsetButNoColumn) {
  Sources sources;
  const FileId file = sources.add("main.td", "\xEF\xBB\xBFxy");
  const Place place = Places(sources).of({file, 3, 5});
  EXPECT_EQ(place.column, 1U);
  EXPECT_EQ(place.utf16Begin, 1U);
  EXPECT_EQ(place.utf16End, 3U);
}

TEST(Places, GiveAHintNoLine) {
  const Sources sources;
  EXPECT_EQ(Places(sources).of({}).line, 0U);
}

} // namespace
} // namespace dagfold::inspect
