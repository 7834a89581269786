#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "tablegen/syntax/scanning.h"
#include "tablegen/syntax/token.h"

namespace dagfold::tablegen {

/// What short words were read as lately. A file says the same few over and over, and finding one
/// here takes no loop over its bytes and no visit to the intern table.
class RecentWords {
public:
  /// A word's bytes, followed by zeros.
  using Spelling = ScannedHalves;
  struct Entry {
    Spelling spelling{};
    /// Only for an identifier.
    ValueId text;
    Tok kind = Tok::End;
  };

  /// Spells the word that the bytes start with. Gives its length; a short one is under
  /// `kScannedBytes`.
  DAGFOLD_HOT static uint32_t spell(ScannedBytes bytes, Spelling &spelling) {
    const auto ends = std::bit_cast<ScannedHalves>(
        ~(((bytes | 32) - 'a' < 26) | (bytes - '0' < 10) | (bytes == '_')));
    spelling = std::bit_cast<Spelling>(bytes);
    spelling[0] &= (ends[0] - 1) & ~ends[0];
    spelling[1] &= (ends[1] - 1) & ~ends[1] & passesFirstHalf(ends);
    return firstWhere(ends);
  }

  /// The only place for a word, which may hold another.
  Entry &entryFor(const Spelling &spelling) {
    return entries_[(spelling[0] + std::rotl(spelling[1], 29)) * 0x9E3779B97F4A7C15ULL >>
                    (64 - kSlotsLog2)];
  }
  /// Goes with rolling the interner back.
  void forget() { entries_.fill({}); }

private:
  static constexpr uint32_t kSlotsLog2 = 10;

  std::array<Entry, 1U << kSlotsLog2> entries_;
};

} // namespace dagfold::tablegen
