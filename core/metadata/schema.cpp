#include "metadata/schema.h"

#include <algorithm>
#include <array>

namespace dagfold::metadata {
namespace {

namespace table {

using enum FieldType;

constexpr uint64_t kAbsent32 = UINT32_MAX;

/// Where kinds differ in a field of one name, a slash and a word tell the rows apart.
constexpr auto kFields = std::to_array<Field>({
    {"align", "The alignment in bits.", Unsigned},
    {"allocated", "Whether an allocatable array is allocated."},
    {"annotations", "A tuple of annotations from the source."},
    {"apinotes", "The file of API notes.", String},
    {"arg", "Which parameter this is, from 1; 0 for other variables.", Unsigned, 16},
    {"associated", "Whether a pointer array is associated."},
    {"atomGroup", "The group of instructions that make one step in a debugger.", Unsigned, 64},
    {"atomRank", "The precedence within that group.", Unsigned, 8},
    {"attributes", "The property's attribute bits.", Unsigned},
    {"baseType", "The type that this one is made from; null is void."},
    {"bias", "What is subtracted from a value to store it.", NodeOrBound},
    {"bitStride", "The bits from one element to the next."},
    {"cc", "The calling convention.", Unsigned, 8, Topic::Convention},
    {"checksum", "The checksum of the file, in hexadecimal.", String},
    {"checksumkind", "How the checksum was made.", Unsigned, 2, Topic::Checksum},
    {"column", "The column, from 1.", Unsigned, 16},
    {"configMacros", "The macros that the module was built with.", String},
    {"containingType", "The class whose table holds this virtual method."},
    {"coroSuspendIdx", "Which suspension of a coroutine this is.", Unsigned, 64, {}, UINT64_MAX},
    {"count", "The number of elements.", NodeOrBound},
    {"count/generic", "The number of elements.", NodeOrExpression},
    {"dataLocation", "The way from an array's descriptor to its data."},
    {"dataSize", "The bits that hold the value.", Unsigned},
    {"debugInfoForProfiling", "Whether to add detail for sampling profilers.", Boolean},
    {"declaration", "The declaration that this defines."},
    {"defaulted", "Whether the argument is the default one.", Boolean},
    {"denominator", "The denominator of a rational scale.", Integer},
    {"directory", "The folder that the file's name starts from.", String},
    {"discriminator", "The member that tells which variant is active."},
    {"discriminator/block", "Tells apart paths on one line.", Unsigned},
    {"dwarfAddressSpace", "The address space pointed into.", Unsigned, 32, {}, kAbsent32},
    {"dwoId", "The signature of the split unit.", Unsigned, 64},
    {"elements", "A tuple of the members, enumerators, subranges or renamings."},
    {"emissionKind", "How much debug information to emit.", Unsigned, 2, Topic::Emission},
    {"encoding", "How the bits are to be read.", Unsigned, 8, Topic::Encoding},
    {"entity", "What is imported."},
    {"enumKind", "Whether other values may occur.", Unsigned, 1, Topic::EnumKind, kAbsent32},
    {"enums", "A tuple of the unit's enumerations."},
    {"exportSymbols", "Whether the namespace is inline.", Boolean},
    {"expr", "Where the variable lies in the global."},
    {"extraData", "More, by tag: a constant's value, or a member pointer's class."},
    {"factor", "The exponent of a binary or decimal scale.", Signed, 64},
    {"file", "The file in which this is written."},
    {"file/unit", "The main file.", NodeNotNull},
    {"filename", "The file's name or path.", String},
    {"flags", "Properties, joined by |.", Flags, 32, Topic::Flags},
    {"flags/unit", "The compiler's command line.", String},
    {"getter", "The name of the getter.", String},
    {"globals", "A tuple of the unit's global variables."},
    {"header", "A string that comes before the other operands.", String},
    {"identifier", "The type's name under the one-definition rule.", String},
    {"imports", "A tuple of what the unit imports."},
    {"includePath", "The module's folder.", String},
    {"inlinedAt", "The location of the call that was inlined."},
    {"isArtificial", "Whether the compiler made it up.", Boolean},
    {"isDecl", "Whether the module is only declared here.", Boolean},
    {"isDefinition", "Whether it is defined here.", Boolean, 1, {}, 1},
    {"isImplicitCode", "Whether the compiler made the code up.", Boolean},
    {"isLocal", "Whether only its own unit can see it.", Boolean},
    {"isOptimized", "Whether the code is optimised.", Boolean},
    {"isUnsigned", "Whether the value is unsigned.", Boolean},
    {"keyInstructions", "Whether its locations have atom groups.", Boolean},
    {"kind", "The kind of scale.", Unsigned, 2, Topic::FixedPoint},
    {"language", "The source language.", Unsigned, 16, Topic::Language},
    {"line", "The line, from 1.", Unsigned},
    {"linkageName", "The name of the symbol.", String},
    {"lowerBound", "The first index.", NodeOrBound},
    {"lowerBound/generic", "The first index.", NodeOrExpression},
    {"macros", "A tuple of the unit's macros."},
    {"name", "The name in the source.", String},
    {"name/global", "The name in the source.", StringNotEmpty},
    {"nameTableKind", "Which index of names to emit.", Unsigned, 2, Topic::NameTable},
    {"nodes", "A tuple of the file's macros and includes."},
    {"num_extra_inhabitants", "How many bit patterns are not values.", Unsigned},
    {"numerator", "The numerator of a rational scale.", Integer},
    {"offset", "The offset in bits.", NodeOrSize},
    {"operands", "Any further operands, between braces.", Operands},
    {"producer", "The compiler and its version.", String},
    {"ptrAuthAuthenticatesNullValues", "Whether null is signed too.", Boolean},
    {"ptrAuthExtraDiscriminator", "A constant mixed into the signature.", Unsigned, 16},
    {"ptrAuthIsAddressDiscriminated", "Whether the address is mixed into the signature.", Boolean},
    {"ptrAuthIsaPointer", "Whether it is an Objective-C isa pointer.", Boolean},
    {"ptrAuthKey", "The key that signs the pointer.", Unsigned, 3},
    {"rangesBaseAddress", "Whether ranges are written from a base address.", Boolean},
    {"rank", "The number of dimensions.", NodeOrBound},
    {"retainedNodes", "A tuple of the variables and labels to keep."},
    {"retainedTypes", "A tuple of types to keep, used or not."},
    {"runtimeLang", "The language of the type's runtime.", Unsigned, 16, Topic::Language},
    {"runtimeVersion", "The version of the Objective-C runtime.", Unsigned},
    {"scope", "What this is declared in."},
    {"scope/local", "The function or block that this is in.", NodeNotNull},
    {"scopeLine", "The line on which the body starts.", Unsigned},
    {"sdk", "The name of the SDK.", String},
    {"setter", "The name of the setter.", String},
    {"size", "The size in bits.", NodeOrSize},
    {"source", "The text of the file.", StringEvenEmpty},
    {"sourceLanguageName", "The source language.", Unsigned, 32, Topic::LanguageName},
    {"sourceLanguageVersion", "The version of that language.", Unsigned},
    {"spFlags", "Properties, joined by |.", Flags, 32, Topic::SubprogramFlags, kAbsent32},
    {"specification", "The type that this one completes."},
    {"splitDebugFilename", "The file for split debug information.", String},
    {"splitDebugInlining", "Whether inlining is also told in the object.", Boolean, 1, {}, 1},
    {"stride", "The step from one element to the next.", NodeOrBound},
    {"stride/generic", "The step from one element to the next.", NodeOrExpression},
    {"stringLength", "The variable that holds the length."},
    {"stringLengthExpression", "How to find the length."},
    {"stringLocationExpression", "How to find the characters."},
    {"sysroot", "The root of the system's headers.", String},
    {"tag", "What this is in DWARF.", Unsigned, 16, Topic::Tag},
    {"tag/base", "What this is in DWARF.", Unsigned, 16, Topic::Tag, 0x24},
    {"tag/string", "What this is in DWARF.", Unsigned, 16, Topic::Tag, 0x12},
    {"tag/value", "What this is in DWARF.", Unsigned, 16, Topic::Tag, 0x30},
    {"targetFuncName", "The function that a trampoline goes on to.", String},
    {"templateParams", "A tuple of the template's arguments."},
    {"thisAdjustment", "What is added to this before the call.", Signed},
    {"thrownTypes", "A tuple of the types that it may throw."},
    {"type", "Its type."},
    {"type/macro", "What the directive does.", Unsigned, 8, Topic::Macro},
    {"type/include", "What the directive does.", Unsigned, 8, Topic::Macro, 3},
    {"types", "A tuple of the result's type, then the parameters'."},
    {"unit", "The compile unit that defines it."},
    {"upperBound", "The last index.", NodeOrBound},
    {"upperBound/generic", "The last index.", NodeOrExpression},
    {"value", "The argument."},
    {"value/enumerator", "The value.", Integer},
    {"value/macro", "What the macro expands to.", String},
    {"var", "The variable."},
    {"virtualIndex", "Its place in the virtual table.", Unsigned},
    {"virtuality", "Whether it is virtual.", Unsigned, 2, Topic::Virtuality},
    {"vtableHolder", "The class that has the virtual table."},
});

} // namespace table

struct Row {
  std::string_view word;
  std::string_view help;
  /// A required one ends in '!', and one that is not compared in '~'.
  std::string_view fields;
  /// As LLVM 22 stores them, which is not as it prints them. '_' is always null.
  std::string_view operands;
};

/// By `Kind`, from `Kind::Tuple` on.
constexpr auto kRows = std::to_array<Row>({
    {"!tuple", "A list of operands."},
    {"!DIArgList", "The values that a debug record's expression refers to."},
    {"!DIExpression", "A DWARF expression: how to get a variable from a value."},
    {"!GenericDINode", "Any DWARF entry, as a tag and operands.", "tag! header operands", "header"},
    {"!DIAssignID", "Links a store to its #dbg_assign records. Always distinct."},
    {"!DIBasicType", "A type such as int or float.",
     "tag/base name size align dataSize encoding num_extra_inhabitants flags", "_ _ name size _"},
    {"!DICommonBlock", "A Fortran common block.", "scope! declaration name file line",
     "scope declaration name file"},
    {"!DICompileUnit", "One source file with all that it includes. Always distinct.",
     "language sourceLanguageName sourceLanguageVersion file/unit! producer isOptimized "
     "flags/unit runtimeVersion splitDebugFilename emissionKind enums retainedTypes globals "
     "imports macros dwoId splitDebugInlining debugInfoForProfiling nameTableKind "
     "rangesBaseAddress sysroot sdk",
     "file producer flags splitDebugFilename enums retainedTypes globals imports macros sysroot "
     "sdk"},
    {"!DICompositeType", "A structure, class, union, enumeration or array.",
     "tag! name scope file line baseType size align offset num_extra_inhabitants flags elements "
     "runtimeLang vtableHolder templateParams identifier discriminator dataLocation associated "
     "allocated rank annotations specification enumKind~ bitStride",
     "file scope name size offset baseType elements vtableHolder templateParams identifier "
     "discriminator dataLocation associated allocated rank annotations specification bitStride"},
    {"!DIDerivedType", "A pointer, typedef, qualified type, member or base class.",
     "tag! name scope file line baseType! size align offset flags extraData dwarfAddressSpace "
     "annotations ptrAuthKey ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator "
     "ptrAuthIsaPointer ptrAuthAuthenticatesNullValues",
     "file scope name size offset baseType extraData annotations"},
    {"!DIEnumerator", "One value of an enumeration.", "name! value/enumerator! isUnsigned", "name"},
    {"!DIFile", "A source file.", "filename! directory! checksumkind checksum source",
     "filename directory checksum source"},
    {"!DIFixedPointType", "An integer with a scale.",
     "tag/base~ name size align encoding~ flags kind factor numerator denominator",
     "_ _ name size _"},
    {"!DIGenericSubrange", "The bounds of an array of unknown rank.",
     "count/generic lowerBound/generic upperBound/generic stride/generic",
     "count lowerBound upperBound stride"},
    {"!DIGlobalVariable", "A global variable of the source.",
     "name/global linkageName scope file line type isLocal isDefinition declaration "
     "templateParams align annotations",
     "scope name file type name linkageName declaration templateParams annotations"},
    {"!DIGlobalVariableExpression", "A global variable, with where it lies.", "var! expr!",
     "var expr"},
    {"!DIImportedEntity", "A using declaration or directive, or an import.",
     "tag! name scope! entity file line elements", "scope entity name file elements"},
    {"!DILabel", "A label of the source.",
     "scope/local! name! file! line! column isArtificial coroSuspendIdx", "scope name file"},
    {"!DILexicalBlock", "A block inside a function.", "scope/local! file line column",
     "file scope"},
    {"!DILexicalBlockFile", "A part of a block that has another file or discriminator.",
     "scope/local! file discriminator/block!", "file scope"},
    {"!DILocalVariable", "A parameter or local variable.",
     "name arg scope/local! file line type flags align annotations",
     "scope name file type annotations"},
    {"!DILocation", "A place in the source.",
     "line column scope/local! inlinedAt isImplicitCode atomGroup atomRank", "scope inlinedAt"},
    {"!DIMacro", "A #define or #undef.", "type/macro! line name! value/macro", "name value"},
    {"!DIMacroFile", "An #include, with the macros in it.", "type/include line file! nodes",
     "file nodes"},
    {"!DIModule", "A module of the source language.",
     "scope! name! configMacros includePath apinotes file line isDecl",
     "file scope name configMacros includePath apinotes"},
    {"!DINamespace", "A namespace.", "name scope! exportSymbols", "_ scope name"},
    {"!DIObjCProperty", "An Objective-C property.", "name file line setter getter attributes type",
     "name file getter setter type"},
    {"!DIStringType", "A Fortran character type.",
     "tag/string name stringLength stringLengthExpression stringLocationExpression size align "
     "encoding",
     "_ _ name size _ stringLength stringLengthExpression stringLocationExpression"},
    {"!DISubprogram", "A function. A definition is always distinct.",
     "name linkageName scope file line type scopeLine containingType virtualIndex thisAdjustment "
     "flags spFlags unit templateParams declaration retainedNodes thrownTypes annotations "
     "targetFuncName keyInstructions isLocal isDefinition isOptimized virtuality",
     "file scope name linkageName type unit declaration retainedNodes containingType "
     "templateParams thrownTypes annotations targetFuncName"},
    {"!DISubrange", "The bounds of one dimension of an array.",
     "count lowerBound upperBound stride", "count lowerBound upperBound stride"},
    {"!DISubrangeType", "A type that is a range of another.",
     "name file line scope size align flags baseType lowerBound upperBound stride bias",
     "file scope name size _ baseType lowerBound upperBound stride bias"},
    {"!DISubroutineType", "The type of a function.", "flags cc types!", "_ _ _ _ _ types"},
    {"!DITemplateTypeParameter", "A type that a template was given.", "name type! defaulted",
     "name type"},
    {"!DITemplateValueParameter", "A value, template or pack that a template was given.",
     "tag/value name type defaulted value!", "name type value"},
});

constexpr size_t kFirstSchema = static_cast<size_t>(Kind::Tuple);
static_assert(kFirstSchema + kRows.size() == static_cast<size_t>(Kind::TemplateValueParameter) + 1);

Schema layOut(Kind kind, const Row &row) {
  Schema schema{kind, row.word, row.help};
  for (std::string_view rest = row.operands; !rest.empty();) {
    const std::string_view name = takeWord(rest);
    schema.operands.push_back(name == "_" ? "" : name);
  }
  for (std::string_view rest = row.fields; !rest.empty();) {
    const std::string_view item = takeWord(rest);
    Field field =
        *std::ranges::find(table::kFields, item.substr(0, item.find_first_of("!~")), &Field::name);
    field.name = field.name.substr(0, field.name.find('/'));
    field.isRequired = item.ends_with('!');
    if (field.isOperand()) {
      field.position = static_cast<uint8_t>(std::ranges::find(schema.operands, field.name) -
                                            schema.operands.begin());
    } else {
      field.position = static_cast<uint8_t>(schema.initialNumbers.size());
      schema.initialNumbers.resize(field.position + (field.width > 32 ? 2 : 1));
      field.write(schema.initialNumbers.data(), field.initial);
      if (item.ends_with('~'))
        schema.uncompared.push_back(field.position);
    }
    schema.fields.push_back(field);
  }
  return schema;
}

} // namespace

const Field *Schema::find(std::string_view name, size_t from) const {
  for (size_t index = from; index < fields.size(); ++index)
    if (fields[index].name == name)
      return &fields[index];
  return from > 0 ? find(name) : nullptr;
}

std::span<const Schema> schemas() {
  static const std::vector<Schema> all = [] {
    std::vector<Schema> made;
    made.reserve(kRows.size());
    for (const Row &row : kRows)
      made.push_back(layOut(static_cast<Kind>(kFirstSchema + made.size()), row));
    return made;
  }();
  return all;
}

const Schema &schemaOf(Kind kind) { return schemas()[static_cast<size_t>(kind) - kFirstSchema]; }

const Schema *schemaNamed(std::string_view word) {
  for (const Schema &schema : schemas().subspan(1))
    if (schema.word == word)
      return &schema;
  return nullptr;
}

std::string_view kindName(Kind kind) {
  constexpr std::array<std::string_view, kFirstSchema> kNames = {
      "string",   "constant",   "local",      "placeholder", "integer",
      "operands", "ODR member", "ODR method", "distinct"};
  return kind < Kind::Tuple ? kNames[static_cast<size_t>(kind)] : schemaOf(kind).word.substr(1);
}

} // namespace dagfold::metadata
