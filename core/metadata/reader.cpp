#include "metadata/reader.h"

#include <algorithm>

#include "metadata/upgrades.h"
#include "metadata/values.h"

namespace dagfold::metadata {
namespace {

uint64_t walkOrder(const Root &root) {
  const bool isOfFunction = root.type > Root::Type::OnFunction && root.type < Root::Type::OnIfunc;
  const auto section = static_cast<uint64_t>(isOfFunction ? Root::Type::OnFunction : root.type);
  return section << 32 | (root.type == Root::Type::Named ? root.rank : 0);
}

} // namespace

Reader::Reader(inspect::Run &run, Graph &graph, Module &module)
    : cursor_(run), graph_(graph), module_(module), nodes_(cursor_, graph, module) {
  for (std::string_view rest = kFixedKinds; !rest.empty();)
    kindRanks_.emplace(takeWord(rest), static_cast<uint32_t>(kindRanks_.size()));
}

bool Reader::advance() {
  if (cursor_.token.kind == TokenKind::End) {
    finish();
    return true;
  }
  const uint32_t byteBegin = cursor_.token.byteBegin;
  cursor_.run.blamed = cursor_.token.span();
  function_ = 0;
  holder_ = {};
  try {
    readEntity();
  } catch (const Abandon &) {
    while (cursor_.token.byteBegin == byteBegin || !cursor_.isAtFreshEntity())
      cursor_.take();
  }
  return false;
}

void Reader::readEntity() {
  const Token &token = cursor_.token;
  if (token.kind == TokenKind::Slot)
    nodes_.readDefinition();
  else if (token.kind == TokenKind::Named && !cursor_.peek().is('('))
    readNamed();
  else if (token.is("define") || token.is("declare"))
    readFunction();
  else if (token.kind == TokenKind::Global)
    readGlobal();
  else if (cursor_.isAtEntity() || token.is("uselistorder"))
    skipEntity();
  else if (token.is("BC") && token.byteBegin == 0)
    cursor_.fail("bitcode-file", token.span(), "this is bitcode, not text",
                 "llvm-dis turns it into text");
  else
    cursor_.failExpecting("a definition", "a node is defined as in '!0 = !{…}'");
}

void Reader::skipEntity() {
  do
    cursor_.skip();
  while (cursor_.token.kind != TokenKind::End && !cursor_.isAtEntity());
}

uint32_t Reader::rankIn(Ranks &ranks, const Token &name) {
  return ranks
      .try_emplace(std::string(unescaped(name.text.substr(1), buffer_)),
                   static_cast<uint32_t>(ranks.size()))
      .first->second;
}

Root &Reader::addRoot(Root::Type type, NodeId node, const Token &word, uint32_t rank) {
  return module_.roots.emplace_back(Root{type, node, function_, word.span(), holder_, rank});
}

void Reader::readNamed() {
  const Token name = cursor_.take();
  const uint32_t rank = rankIn(namedRanks_, name);
  cursor_.expect('=');
  if (!cursor_.accept('!') || !cursor_.accept('{'))
    cursor_.failExpecting("a list of nodes, such as !{!0, !1}",
                          "a node's own name is a number, as in '!0 = …'");
  if (cursor_.accept('}'))
    return;
  do {
    if (cursor_.token.kind != TokenKind::Slot && !cursor_.token.is("!DIExpression"))
      cursor_.failExpecting("the name of a node, such as !0",
                            "named metadata can only list nodes that are defined elsewhere");
    addRoot(Root::Type::Named, nodes_.readNode(), name, rank);
  } while (cursor_.accept(','));
  if (!cursor_.accept('}'))
    cursor_.failExpecting("',' or '}'");
}

void Reader::readAttachment(Root::Type type) {
  const Token kind = cursor_.take();
  const uint32_t rank = rankIn(kindRanks_, kind);
  addRoot(type, nodes_.readNode(), kind, rank);
}

void Reader::sortAttachments(size_t first) {
  if (module_.roots.size() - first > 1)
    std::ranges::stable_sort(std::span(module_.roots).subspan(first), {}, &Root::rank);
}

void Reader::readGlobal() {
  holder_ = cursor_.take().span();
  cursor_.expect('=');
  const size_t first = module_.roots.size();
  Root::Type type = Root::Type::OnVariable;
  while (cursor_.token.kind != TokenKind::End && !cursor_.isAtEntity()) {
    if (cursor_.token.is("ifunc"))
      type = Root::Type::OnIfunc;
    if (!cursor_.accept(','))
      cursor_.skip();
    else if (cursor_.token.kind == TokenKind::Named)
      readAttachment(type);
  }
  sortAttachments(first);
}

void Reader::readFunction() {
  const bool hasBody = cursor_.take().is("define");
  const size_t first = module_.roots.size();
  while (!hasBody && cursor_.token.kind == TokenKind::Named && !cursor_.isAtEntity())
    readAttachment(Root::Type::OnFunction);
  while (cursor_.token.kind != TokenKind::Global) {
    if (cursor_.isAtFreshEntity())
      cursor_.failExpecting("the function's name");
    cursor_.skip();
  }
  const Token name = cursor_.token;
  holder_ = name.span();
  if (hasBody) {
    cursor_.take();
    module_.functions.push_back({std::string(unescaped(name.text.substr(1), buffer_)), holder_});
    function_ = static_cast<uint32_t>(module_.functions.size());
    while (!cursor_.token.is('{')) {
      if (cursor_.isAtFreshEntity())
        cursor_.failExpecting("the function's body");
      if (cursor_.token.kind == TokenKind::Named) {
        readAttachment(Root::Type::OnFunction);
      } else if (cursor_.token.is("prefix") || cursor_.token.is("prologue")) {
        // Their data may be between braces too.
        cursor_.take();
        readTypedValue(cursor_, buffer_);
      } else {
        cursor_.skip();
      }
    }
  }
  for (Root &root : std::span(module_.roots).subspan(first))
    root.holder = holder_;
  sortAttachments(first);
  if (hasBody)
    readBody();
  else
    skipEntity();
}

void Reader::finish() {
  nodes_.finish();
  for (Root &root : module_.roots)
    root.node = graph_.current(root.node);
  for (Definition &definition : module_.definitions)
    definition.node = graph_.current(definition.node);
  std::ranges::stable_sort(module_.roots, {}, walkOrder);
  upgrade(cursor_.run, graph_, module_);
}

} // namespace dagfold::metadata
