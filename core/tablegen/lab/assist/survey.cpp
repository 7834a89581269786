#include "tablegen/lab/assist/survey.h"

#include <utility>
#include <variant>

namespace dagfold::tablegen::assist {

void Survey::run(Symbols &symbols, std::string_view text, FileId file, Visit visit) {
  const std::vector<Piece> pieces = piecesOf(text, file);
  Survey survey(symbols, pieces.data(), std::move(visit));
  while (!survey.at(Tok::End))
    survey.statement();
}

void Survey::take(Mention mention) {
  if (at(Tok::End))
    return;
  mention.piece = next_++;
  visit_(*this, mention);
}

void Survey::pass(Slot slot) { take({.slot = slot}); }

bool Survey::accept(Tok kind) {
  if (!at(kind))
    return false;
  pass();
  return true;
}

const Piece *Survey::takeNewName() { return accept(Tok::Identifier) ? next_ - 1 : nullptr; }

void Survey::declare(const Piece *name, Sort sort, Known known) {
  if (name == nullptr)
    return;
  Symbol symbol{sort, name->text, known.type, name->span, known.value};
  if (sort == Sort::Parameter)
    symbol.target = owner_;
  if (sort == Sort::Field)
    symbol.holder = class_;
  if (sort != Sort::Global && sort != Sort::Type)
    locals_.push_back(symbol);
  visit_(*this, {.piece = name, .symbol = symbol, .declares = true});
}

Symbol Survey::lookUpLocal(std::string_view name) const {
  size_t found = locals_.size();
  while (found > 0 && locals_[found - 1].name != name)
    --found;
  if (found <= firstInBody_)
    if (const Symbol field = symbols_.field(parents_, name); field.sort != Sort::None)
      return field;
  return found > 0 ? locals_[found - 1] : Symbol();
}

Symbol Survey::lookUp(std::string_view name) const {
  Symbol symbol = lookUpLocal(name);
  for (const Sort sort : {Sort::Record, Sort::Global})
    if (symbol.sort == Sort::None)
      symbol = symbols_.find(sort, name);
  return symbol;
}

// Takes at least one token.
void Survey::statement() {
  const Tok kind = next_->kind;
  if (depth_ >= kDeepest)
    return pass();
  ++depth_;
  if (startsValue(kind) || kind == Tok::Error)
    value({}, Mode::Bare);
  else
    pass();
  switch (kind) {
  case Tok::Include: {
    const std::string_view quoted = next_->text;
    if (at(Tok::String))
      take({.slot = Slot::Path, .symbol = symbols_.file(quoted.substr(1, quoted.size() - 2))});
    else if (at(Tok::Error))
      pass(Slot::Path);
    else if (!next_->startsLine)
      accept(Tok::Identifier);
    break;
  }
  case Tok::Class:
  case Tok::Multiclass:
    templateStatement(kind == Tok::Class ? Sort::Class : Sort::Multiclass);
    break;
  case Tok::Def:
  case Tok::Defm:
    recordStatement(kind == Tok::Defm);
    break;
  case Tok::Defvar:
  case Tok::Deftype:
  case Tok::Defset:
    definition();
    break;
  case Tok::Let:
    outerLet();
    break;
  case Tok::Foreach:
    loop();
    break;
  case Tok::If:
    value(types_.bit());
    link(Tok::Then);
    [[fallthrough]];
  case Tok::Else:
    block(true);
    break;
  case Tok::Assert:
  case Tok::Dump:
    check();
    break;
  default:
    break;
  }
  --depth_;
}

void Survey::block(bool opensScope) {
  const size_t outer = locals_.size();
  opensScope = opensScope || at(Tok::LeftBrace);
  scopes_ += opensScope ? 1 : 0;
  if (accept(Tok::LeftBrace)) {
    // No class stands in a multiclass, so one shows that the closing brace is missing.
    while (!at(Tok::End) && !(isInMulticlass_ && (at(Tok::Class) || at(Tok::Multiclass))) &&
           !accept(Tok::RightBrace))
      statement();
  } else if (!at(Tok::RightBrace)) {
    statement();
  }
  if (opensScope) {
    --scopes_;
    locals_.resize(outer);
  }
}

void Survey::link(Tok keyword) {
  if (!accept(keyword) && at(Tok::Identifier))
    pass(Slot::Link);
}

void Survey::templateStatement(Sort sort) {
  if (!at(Tok::Identifier))
    return;
  const Symbol declared = symbols_.find(sort, next_->text);
  take({.symbol = declared, .declares = true});
  const size_t outer = locals_.size();
  owner_ = declared.target;
  class_ = declared.holder;
  if (accept(Tok::Less)) {
    do {
      accept(Tok::Field);
      Known known{type()};
      const Piece *name = takeNewName();
      if (accept(Tok::Equal))
        value(known.type);
      if (const size_t index = locals_.size() - outer;
          owner_ != nullptr && index < owner_->parameters.size())
        known.value = owner_->parameters[index].defaultValue;
      declare(name, Sort::Parameter, known);
    } while (accept(Tok::Comma));
    accept(Tok::Greater);
  }
  if (sort == Sort::Class) {
    firstInBody_ = locals_.size();
    parentList(Slot::Class, Slot::Class);
    body();
  } else {
    parentList(Slot::Multiclass, Slot::Multiclass);
    parents_.clear();
    isInMulticlass_ = true;
    if (at(Tok::LeftBrace))
      block(true);
    isInMulticlass_ = false;
  }
  locals_.resize(outer);
  owner_ = nullptr;
  class_ = {};
}

void Survey::recordStatement(bool isDefm) {
  if (at(Tok::Identifier) && next_[1].kind != Tok::Less &&
      lookUpLocal(next_->text).sort == Sort::None) {
    Symbol symbol{.sort = Sort::Maker, .name = next_->text, .span = next_->span};
    if (const Symbol record = symbols_.find(Sort::Record, next_->text);
        record.value && !isDefm && !isInMulticlass_ && next_[1].kind != Tok::Paste)
      symbol = record;
    take({.symbol = symbol, .declares = true});
    if (accept(Tok::Paste) && !at(Tok::LeftBrace))
      value({}, Mode::Name);
  } else if (!at(Tok::LeftBrace)) {
    value({}, Mode::Name);
  }
  firstInBody_ = locals_.size();
  if (isDefm) {
    parentList(Slot::Multiclass, Slot::ClassOrMulticlass);
    parents_.clear();
  } else {
    parentList(Slot::Class, Slot::Class);
    body();
  }
}

void Survey::parentList(Slot first, Slot rest) {
  std::vector<Made> copied;
  if (!accept(Tok::Colon))
    return;
  for (Slot slot = first; at(Tok::Identifier); slot = rest) {
    Symbol parent =
        symbols_.find(slot == Slot::Multiclass ? Sort::Multiclass : Sort::Class, next_->text);
    if (parent.target == nullptr && slot == Slot::ClassOrMulticlass)
      parent = symbols_.find(Sort::Multiclass, next_->text);
    take({.slot = slot, .symbol = parent});
    arguments(parent.target);
    if (parent.sort == Sort::Class)
      (first == Slot::Class ? parents_ : copied).push_back(parent.holder);
    // The records of a multiclass matter only to the lets around it.
    if (parent.sort == Sort::Multiclass && !lets_.empty())
      for (const Entry &entry : static_cast<const Multiclass *>(parent.target)->entries)
        if (const Draft *draft = std::get_if<Draft>(&entry)) {
          copied.push_back({draft->name, draft->origin, draft->layout, draft->ancestry});
          break;
        }
    if (!accept(Tok::Comma))
      break;
  }
  settleLets(first == Slot::Class ? parents_ : copied, 0);
}

void Survey::body() {
  const size_t outer = locals_.size();
  ++scopes_;
  if (accept(Tok::LeftBrace))
    while (!at(Tok::End) && !startsOuterStatement(next_->kind) && !accept(Tok::RightBrace))
      bodyItem();
  --scopes_;
  locals_.resize(outer);
  parents_.clear();
}

// Takes at least one token.
void Survey::bodyItem() {
  if (accept(Tok::Let)) {
    letTarget(false);
  } else if (accept(Tok::Defvar)) {
    definition();
  } else if (accept(Tok::Assert) || accept(Tok::Dump)) {
    check();
  } else if (const bool isMarked = accept(Tok::Field);
             isMarked || at(Tok::Identifier) || startsBuiltInType(next_->kind)) {
    const TypeId declared = type(isMarked ? Slot::Type : Slot::BodyItem);
    const Symbol inherited = symbols_.field(parents_, next_->text);
    if (inherited.sort != Sort::None)
      take({.symbol = inherited});
    else if (declared || !next_->startsLine)
      declare(takeNewName(), Sort::Field, {declared});
    if (accept(Tok::Equal))
      value(declared);
  } else if (startsValue(next_->kind)) {
    value();
  } else {
    pass();
  }
}

void Survey::letTarget(bool isOuter) {
  if ((next_->text == "append" || next_->text == "prepend") && next_[1].kind == Tok::Identifier)
    pass();
  if (!at(Tok::Identifier))
    return;
  Symbol field = isOuter ? Symbol() : lookUpLocal(next_->text);
  if (field.sort != Sort::Field)
    field = symbols_.field(parents_, next_->text);
  if (isOuter)
    lets_.push_back(next_);
  take({.slot = isOuter ? Slot::OuterField : Slot::Field, .symbol = field, .holders = parents_});
  if (accept(Tok::LeftBrace))
    valuesUpTo(Tok::RightBrace, {});
  else if (accept(Tok::Less))
    valuesUpTo(Tok::Greater, {});
  if (accept(Tok::Equal))
    value(field.type);
}

void Survey::settleLets(std::span<const Made> holders, size_t first) {
  for (const Piece *&name : std::span(lets_).subspan(first))
    if (const Symbol field = name != nullptr ? symbols_.field(holders, name->text) : Symbol();
        field.sort != Sort::None)
      visit_(*this, {std::exchange(name, nullptr), Slot::OuterField, field});
}

void Survey::outerLet() {
  const size_t outer = lets_.size();
  do
    letTarget(true);
  while (accept(Tok::Comma));
  link(Tok::In);
  block(false);
  // No record in it told what the field is, so any class with such a field has to.
  for (size_t index = outer; index < lets_.size(); ++index)
    if (lets_[index] != nullptr) {
      settleLets(symbols_.allClasses(), outer);
      break;
    }
  lets_.resize(outer);
}

void Survey::loop() {
  const Piece *name = takeNewName();
  accept(Tok::Equal);
  const TypeId list = exactValue().type;
  if (accept(Tok::Ellipsis) || accept(Tok::Minus) || at(Tok::Integer))
    value();
  link(Tok::In);
  const size_t outer = locals_.size();
  declare(name, Sort::Variable, {types_.isList(list) ? elementOf(list) : types_.integer()});
  block(true);
  locals_.resize(outer);
}

// After the keyword of a defvar, deftype or defset.
void Survey::definition() {
  const Tok keyword = next_[-1].kind;
  Known known{keyword == Tok::Defset ? type() : TypeId()};
  const Piece *name = takeNewName();
  if (!accept(Tok::Equal))
    return;
  if (keyword == Tok::Deftype) {
    declare(name, Sort::Type, {type()});
  } else if (keyword == Tok::Defvar) {
    declare(name, scopes_ == 0 ? Sort::Global : Sort::Variable, exactValue());
  } else {
    known.value = name != nullptr ? symbols_.find(Sort::Global, name->text).value : ValueId();
    declare(name, Sort::Global, known);
    // Its braces open no scope.
    if (accept(Tok::LeftBrace))
      while (!at(Tok::End) && !accept(Tok::RightBrace))
        statement();
  }
}

void Survey::check() {
  value();
  if (accept(Tok::Comma))
    value(types_.string());
}

} // namespace dagfold::tablegen::assist
