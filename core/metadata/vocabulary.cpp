#include "metadata/vocabulary.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace dagfold::metadata {
namespace {

struct Listing {
  std::string_view what;
  std::string_view prefix;
  /// Each word stands for one more than the last, unless `=HEX` follows it. `reg*` is 32 words.
  std::string_view words;
};

/// By `Topic`.
constexpr std::array<Listing, 16> kListings = {{
    {},
    {"a DWARF tag", "DW_TAG_",
     "null array_type class_type entry_point enumeration_type formal_parameter "
     "imported_declaration=8 label=a lexical_block member=d pointer_type=f reference_type "
     "compile_unit string_type structure_type subroutine_type=15 typedef union_type "
     "unspecified_parameters variant common_block common_inclusion inheritance "
     "inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt "
     "access_declaration base_type catch_block const_type constant enumerator file_type friend"
     " namelist namelist_item packed_type subprogram template_type_parameter "
     "template_value_parameter thrown_type try_block variant_part variable volatile_type "
     "dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type "
     "partial_unit imported_unit condition=3f shared_type type_unit rvalue_reference_type "
     "template_alias coarray_type generic_subrange dynamic_type atomic_type call_site "
     "call_site_parameter skeleton_unit immutable_type MIPS_loop=4081 format_label=4101 "
     "function_template class_template GNU_BINCL GNU_EINCL GNU_template_template_param "
     "GNU_template_parameter_pack GNU_formal_parameter_pack GNU_call_site "
     "GNU_call_site_parameter APPLE_property=4200 SUN_function_template SUN_class_template "
     "SUN_struct_template SUN_union_template SUN_indirect_inheritance SUN_codeflags "
     "SUN_memop_info SUN_omp_child_func SUN_rtti_descriptor SUN_dtor_info SUN_dtor "
     "SUN_f90_interface SUN_fortran_vax_structure SUN_hi=42ff LLVM_ptrauth_type "
     "ALTIUM_circ_type=5101 ALTIUM_mwa_circ_type ALTIUM_rev_carry_type ALTIUM_rom=5111 "
     "LLVM_annotation=6000 GHS_namespace=8004 GHS_using_namespace GHS_using_declaration "
     "GHS_template_templ_param UPC_shared_type=8765 UPC_strict_type UPC_relaxed "
     "PGI_kanji_type=a000 PGI_interface_block=a020 BORLAND_property=b000 BORLAND_Delphi_string"
     " BORLAND_Delphi_dynamic_array BORLAND_Delphi_set BORLAND_Delphi_variant"},
    {"a DWARF encoding", "DW_ATE_",
     "address=1 boolean complex_float float signed signed_char unsigned unsigned_char "
     "imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed "
     "decimal_float UTF UCS ASCII HP_complex_float=81 HP_float128 HP_complex_float128 "
     "HP_floathpintel HP_imaginary_float90 HP_imaginary_float128"},
    {"a DWARF language", "DW_LANG_",
     "C89=1 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 "
     "Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell "
     "C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 "
     "Fortran08 RenderScript BLISS Kotlin Zig Crystal C_plus_plus_17=2a C_plus_plus_20 C17 "
     "Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP "
     "CPP_for_OpenCL SYCL Metal=3d Ruby=40 Move Hylo Mips_Assembler=8001 "
     "GOOGLE_RenderScript=8e57 BORLAND_Delphi=b000"},
    {"a DWARF language name", "DW_LNAME_",
     "Ada=1 BLISS C C_plus_plus Cobol Crystal D Dylan Fortran Go Haskell Java Julia Kotlin "
     "Modula2 Modula3 ObjC ObjC_plus_plus OCaml OpenCL_C Pascal PLI Python RenderScript Rust "
     "Swift UPC Zig Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL "
     "Ruby Move Hylo Metal=2c"},
    {"a calling convention", "DW_CC_",
     "normal=1 program nocall pass_by_reference pass_by_value GNU_renesas_sh=40 "
     "GNU_borland_fastcall_i386 BORLAND_safecall=b0 BORLAND_stdcall BORLAND_pascal "
     "BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall=c0"
     " LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc "
     "LLVM_SpirFunction LLVM_DeviceKernel LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll "
     "LLVM_X86RegCall LLVM_M68kRTD LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail "
     "LLVM_RISCVVLSCall GDB_IBM_OpenCL=ff"},
    {"a virtuality", "DW_VIRTUALITY_", "none virtual pure_virtual"},
    {"a kind of macro", "DW_MACINFO_", "define=1 undef start_file end_file vendor_ext=ff"},
    {"a kind of enumeration", "DW_APPLE_ENUM_KIND_", "Closed Open"},
    {"a DWARF operation", "DW_OP_",
     "addr=3 deref=6 const1u=8 const1s const2u const2s const4u const4s const8u const8s constu "
     "consts dup drop over pick swap rot xderef abs and div minus mod mul neg not or plus "
     "plus_uconst shl shr shra xor bra eq ge gt le lt ne skip lit* reg* breg* regx fbreg bregx"
     " piece deref_size xderef_size nop push_object_address call2 call4 call_ref "
     "form_tls_address call_frame_cfa bit_piece implicit_value stack_value implicit_pointer "
     "addrx constx entry_value const_type regval_type deref_type xderef_type convert "
     "reinterpret GNU_push_tls_address=e0 HP_is_value HP_fltconst4 HP_fltconst8 HP_mod_range "
     "HP_unmod_range HP_tls INTEL_bit_piece=e8 LLVM_user WASM_location=ed WASM_location_int "
     "APPLE_uninit=f0 GNU_implicit_pointer=f2 GNU_entry_value PGI_omp_thread_num=f8 "
     "GNU_addr_index=fb GNU_const_index LLVM_fragment=1000 LLVM_convert LLVM_tag_offset "
     "LLVM_entry_value LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext "
     "LLVM_extract_bits_zext"},
    {"a flag", "DIFlag",
     "Zero Private Protected Public FwdDecl AppleBlock=8 ReservedBit4=10 Virtual=20 "
     "Artificial=40 Explicit=80 Prototyped=100 ObjcClassComplete=200 ObjectPointer=400 "
     "Vector=800 StaticMember=1000 LValueReference=2000 RValueReference=4000 "
     "ExportSymbols=8000 SingleInheritance=10000 MultipleInheritance=20000 "
     "IntroducedVirtual=40000 BitField=80000 NoReturn=100000 TypePassByValue=400000 "
     "TypePassByReference=800000 EnumClass=1000000 Thunk=2000000 NonTrivial=4000000 "
     "BigEndian=8000000 LittleEndian=10000000 AllCallsDescribed=20000000 "
     "NameIsSimplified=40000000 VirtualInheritance=30000 IndirectVirtualBase=24"},
    {"a flag of a subprogram", "DISPFlag",
     "Zero Virtual PureVirtual LocalToUnit=4 Definition=8 Optimized=10 Pure=20 Elemental=40 "
     "Recursive=80 MainSubprogram=100 Deleted=200 ObjCDirect=800"},
    {"a kind of checksum", "CSK_", "MD5=1 SHA1 SHA256"},
    {"an emission kind", "", "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"},
    {"a kind of name table", "", "Default GNU None Apple"},
    {"a kind of scale", "", "Binary Decimal Rational"},
}};

Vocabulary expand(const Listing &listing) {
  constexpr int kFamilySize = 32;
  Vocabulary vocabulary{listing.what, {}};
  uint32_t value = 0;
  for (std::string_view rest = listing.words; !rest.empty();) {
    const std::string_view item = takeWord(rest);
    const std::string_view stem = item.substr(0, item.find_first_of("=*"));
    const std::string word = std::string(listing.prefix).append(stem);
    if (item.ends_with('*')) {
      for (int member = 0; member < kFamilySize; ++member)
        vocabulary.terms.push_back({word + std::to_string(member), value++});
      continue;
    }
    if (stem.size() < item.size())
      std::from_chars(item.data() + stem.size() + 1, item.data() + item.size(), value, 16);
    vocabulary.terms.push_back({word, value++});
  }
  return vocabulary;
}

} // namespace

std::string_view takeWord(std::string_view &words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

std::optional<uint32_t> Vocabulary::valueOf(std::string_view word) const {
  for (const Term &term : terms)
    if (term.word.size() == word.size() && term.word.back() == word.back() && term.word == word)
      return term.value;
  return std::nullopt;
}

std::string Vocabulary::wordFor(uint64_t value) const {
  const auto found = std::ranges::find(terms, value, &Term::value);
  return found != terms.end() ? found->word : std::to_string(value);
}

std::string Vocabulary::wordsForFlags(uint64_t flags) const {
  std::string text;
  const auto prepend = [&](const std::string &word) {
    text.insert(0, text.empty() ? word : word + " | ");
  };
  // Backwards, because a word for two bits, such as DIFlagPublic, follows those for each of them.
  for (size_t index = terms.size(); index-- > 0;) {
    const Term &term = terms[index];
    if (term.value != 0 && (flags & term.value) == term.value) {
      prepend(term.word);
      flags -= term.value;
    }
  }
  if (flags != 0 || text.empty())
    prepend(std::to_string(flags));
  return text;
}

const Vocabulary &vocabularyOf(Topic topic) {
  static const std::vector<Vocabulary> vocabularies = [] {
    std::vector<Vocabulary> all;
    all.reserve(kListings.size());
    for (const Listing &listing : kListings)
      all.push_back(expand(listing));
    return all;
  }();
  return vocabularies[static_cast<size_t>(topic)];
}

} // namespace dagfold::metadata
