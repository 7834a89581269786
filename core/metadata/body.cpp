// The part of `Reader` that finds the metadata in a function's body.

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "metadata/reader.h"
#include "metadata/records.h"
#include "source/suggest.h"

namespace dagfold::metadata {
namespace {

constexpr std::string_view kIntrinsicPrefix = "@llvm.dbg.";
constexpr std::string_view kRecordPrefix = "#dbg_";

const RecordKind *recordKindOf(std::string_view name, std::string_view prefix) {
  if (name.starts_with(prefix))
    for (const RecordKind &kind : kRecordKinds)
      if (kind.word.substr(kRecordPrefix.size()) == name.substr(prefix.size()))
        return &kind;
  return nullptr;
}

bool isLocal(const Node &node) { return node.kind == Kind::Local || node.kind == Kind::ArgList; }

} // namespace

void Reader::readBody() {
  const Token brace = cursor_.take();
  recordLocals_.clear();
  for (;;) {
    const uint32_t byteBegin = cursor_.token.byteBegin;
    try {
      readInstructions(brace);
      return;
    } catch (const Abandon &) {
      while (!cursor_.isAtFreshEntity() &&
             (cursor_.token.byteBegin == byteBegin || !cursor_.token.startsLine))
        cursor_.take();
      if (cursor_.isAtFreshEntity())
        return;
    }
  }
}

void Reader::endInstruction() {
  std::vector<NodeId> &locals = module_.functions.back().locals;
  locals.insert(locals.end(), recordLocals_.begin(), recordLocals_.end());
  recordLocals_.clear();
}

void Reader::readInstructions(const Token &brace) {
  const Token &token = cursor_.token;
  uint32_t depth = 0;
  for (bool isInInstruction = false;;) {
    if (cursor_.isAtFreshEntity())
      cursor_.failUnclosed(brace);
    const bool isRecord = token.text.starts_with(kRecordPrefix);
    const bool isEnd = depth == 0 && token.is('}');
    if (isEnd || (isInInstruction && depth == 0 && (token.startsLine || isRecord)))
      endInstruction();
    isInInstruction = true;
    if (isEnd) {
      cursor_.take();
      return;
    }
    if (isRecord || (token.kind == TokenKind::Global &&
                     recordKindOf(token.text, kIntrinsicPrefix) != nullptr)) {
      readRecord(isRecord ? Records::Written : Records::Intrinsic);
      isInInstruction = false;
    } else if (token.is("metadata")) {
      const Token word = cursor_.take();
      // In a function's type, no value follows.
      if (token.is(',') || token.is(')'))
        continue;
      const NodeId node = nodes_.readOperand(function_);
      addRoot(Root::Type::Operand, node, word).isArgument = true;
      if (isLocal(graph_[node]))
        module_.functions.back().locals.push_back(node);
    } else if (cursor_.accept(',')) {
      if (token.kind == TokenKind::Named && !cursor_.isAtFreshEntity())
        readInstructionAttachments();
    } else if (token.opens() || (token.closes() && depth > 0)) {
      depth += cursor_.take().opens() ? 1 : -1;
    } else {
      cursor_.skip();
    }
  }
}

void Reader::readInstructionAttachments() {
  std::vector<Root> &roots = module_.roots;
  const size_t first = roots.size();
  do {
    if (cursor_.token.kind != TokenKind::Named)
      cursor_.failExpecting("an attachment, such as '!dbg !0'");
    const bool isLocation = cursor_.token.is("!dbg");
    readAttachment(isLocation ? Root::Type::Location : Root::Type::OnInstruction);
    if (isLocation)
      roots.back().rank = UINT32_MAX;
  } while (cursor_.accept(','));
  sortAttachments(first);
  // An instruction keeps only the last of each kind.
  size_t kept = first;
  for (size_t index = first; index < roots.size(); ++index)
    if (index + 1 == roots.size() || roots[index + 1].rank != roots[index].rank)
      roots[kept++] = roots[index];
  roots.resize(kept);
}

/// A call of `@llvm.dbg.value` or the like is read as the record that LLVM turns it into.
void Reader::readRecord(Records form) {
  const bool isCall = form == Records::Intrinsic;
  const Token word = cursor_.take();
  const RecordKind *kind = recordKindOf(word.text, isCall ? kIntrinsicPrefix : kRecordPrefix);
  if (kind == nullptr) {
    Suggestion suggestion(word.text);
    for (const RecordKind &known : kRecordKinds)
      suggestion.consider(known.word);
    cursor_.fail("unknown-record", word.span(),
                 quote(word.text) + " is not a kind of debug record" + suggestion.text());
  }
  const std::string_view order = kind->walkOrder;
  std::array<NodeId, kMostRecordOperands> operands;
  cursor_.expect('(');
  for (size_t index = 0; index < order.size() - (isCall ? 1 : 0); ++index) {
    if (index > 0 && !cursor_.accept(','))
      cursor_.failExpecting("','", "it is written " + std::string(kind->form));
    if (isCall && !cursor_.accept(std::string_view("metadata")))
      cursor_.failExpecting("'metadata'");
    operands[index] = kind->takesValueAt(index) ? nodes_.readOperand(function_) : nodes_.readNode();
  }
  cursor_.expect(')');
  if (isCall) {
    while (cursor_.token.kind == TokenKind::Tagged && !cursor_.token.startsLine)
      cursor_.take();
    const size_t first = module_.roots.size();
    if (cursor_.accept(','))
      readInstructionAttachments();
    if (module_.roots.size() > first && module_.roots.back().type == Root::Type::Location)
      operands[order.size() - 1] = module_.roots.back().node;
    module_.roots.resize(first);
  }
  for (const char position : order) {
    const NodeId node = operands[position - '0'];
    if (node)
      addRoot(Root::Type::Record, node, word).isArgument =
          isCall && kind->takesValueAt(position - '0');
    if (isLocal(graph_[node]))
      recordLocals_.push_back(node);
  }
}

} // namespace dagfold::metadata
