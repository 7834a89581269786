#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagfold::metadata {

enum class Topic : uint8_t {
  None,
  Tag,
  Encoding,
  Language,
  LanguageName,
  Convention,
  Virtuality,
  Macro,
  EnumKind,
  Operation,
  Flags,
  SubprogramFlags,
  Checksum,
  Emission,
  NameTable,
  FixedPoint
};

/// The words that stand for the numbers of one kind of field.
struct Vocabulary {
  struct Term {
    std::string word;
    uint32_t value = 0;
  };

  /// As in "a DWARF tag".
  std::string_view what;
  std::vector<Term> terms;

  [[nodiscard]] std::optional<uint32_t> valueOf(std::string_view word) const;
  /// The number itself where it has no word.
  [[nodiscard]] std::string wordFor(uint64_t value) const;
  /// Words joined by " | ".
  [[nodiscard]] std::string wordsForFlags(uint64_t flags) const;
};

const Vocabulary &vocabularyOf(Topic topic);

/// The kinds of attachment that LLVM 22 has numbered before it reads a module.
inline constexpr std::string_view kFixedKinds =
    "dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal "
    "llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit "
    "unpredictable invariant.group align llvm.loop type section_prefix absolute_symbol associated "
    "callees irr_loop llvm.access.group callback llvm.preserve.access.index vcall_visibility "
    "noundef annotation nosanitize func_sanitize exclude memprof callsite kcfi_type pcsections "
    "DIAssignID coro.outside.frame mmra noalias.addrspace callee_type nofree captures alloc_token "
    "implicit.ref";

/// Removes the first of some words that spaces separate, and gives it.
std::string_view takeWord(std::string_view &words);

} // namespace dagfold::metadata
