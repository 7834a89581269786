#include "seldag/interpreter.h"

#include <algorithm>

#include <fmt/format.h>

namespace dagfold::seldag {
namespace {

Types noType(uint32_t /*index*/) { return {}; }

} // namespace

Interpreter::Interpreter(inspect::Run &run, Script &script)
    : graph(run.interner, script.symbols, run.isOn("merging")), printer(run.source, script, graph),
      run_(run), script_(script), names_(run, script, graph),
      builder_(graph, run.budget, tally, run.isOn("folding"),
               [this](NodeId node) { return names_.newLabel(node); }),
      changer_(graph, run.budget, tally), evaluator_(run, script, names_, builder_, printer) {
  if (run.isWatched())
    builder_.narrator = changer_.narrator =
        &narrator.emplace(run, graph, printer, changer_.moves());
}

uint64_t Interpreter::bytes() const {
  constexpr uint64_t kAnswerBytes = 64;
  return graph.bytes() + names_.bytes() + changer_.bytes() + evaluator_.bytes() + waiting_.bytes() +
         answers.size() * kAnswerBytes;
}

void Interpreter::reportProblemsBefore(uint32_t byteOffset) {
  std::vector<Diagnostic> &problems = script_.problems;
  while (nextProblem_ < problems.size() && problems[nextProblem_].span.byteBegin <= byteOffset)
    run_.reporter.add(std::move(problems[nextProblem_++]));
}

std::span<Term> Interpreter::termsOf(const Statement &statement) {
  return {script_.terms.begin() + statement.firstTerm, statement.endTerm - statement.firstTerm};
}

bool Interpreter::runStatement() {
  if (next_ == 0)
    names_.beginScope();
  if (next_ == script_.statements.size()) {
    reportProblemsBefore(UINT32_MAX);
    return false;
  }
  const Statement &statement = script_.statements[next_++];
  reportProblemsBefore(statement.range.end);
  run_.blamed = statement.range.span();
  run_.budget.charge(1);
  if (statement.does == Statement::Does::Define) {
    if (!statement.name || names_[statement.name].state == Binding::State::Unbound)
      defineWithOperands(next_ - 1);
  } else if (!statement.isBroken) {
    try {
      command(statement);
    } catch (const Abandon &) { // NOLINT(bugprone-empty-catch): it has been reported.
    }
  }
  return true;
}

uint32_t Interpreter::nextNeed(Waiting &waiting) {
  const Statement &statement = script_.statements[waiting.statement];
  for (; waiting.nextTerm < statement.endTerm; ++waiting.nextTerm) {
    const Term &term = script_.terms[waiting.nextTerm];
    if (term.is != Term::Is::Name || names_[term.name()].state >= Binding::State::Bound)
      continue;
    if (names_[term.name()].state == Binding::State::Waiting)
      run_.reporter.abandon("cycle", term.range.span(),
                            fmt::format("'{}' depends on itself, which would make a cycle",
                                        names_.quoted(term.name())));
    const uint32_t definition = names_.about(term.name()).definition;
    if (definition != 0 && script_.statements[definition - 1].block == statement.block)
      return definition;
  }
  return 0;
}

// A dump may use a node before its line, through any depth.
void Interpreter::defineWithOperands(uint32_t index) {
  const auto wait = [&](uint32_t waiter) {
    const Statement &statement = script_.statements[waiter];
    waiting_.push({waiter, statement.firstTerm});
    if (statement.name)
      names_[statement.name].state = Binding::State::Waiting;
  };
  for (wait(index); !waiting_.empty();) {
    const Statement &statement = script_.statements[waiting_.back().statement];
    Value value;
    try {
      if (const uint32_t need = nextNeed(waiting_.back())) {
        wait(need - 1);
        continue;
      }
      value = statement.isBroken ? Value() : define(statement);
    } catch (const Abandon &) { // NOLINT(bugprone-empty-catch): it has been reported.
    }
    waiting_.pop();
    if (!value && statement.name)
      names_[statement.name].state = Binding::State::Failed;
    if (value && !hasRoot)
      graph.root = value;
  }
}

void Interpreter::complete(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted) {
  const auto lacksType = [&](const Term &term) {
    return !term.form.types && (term.is != Term::Is::Name || !names_.find(term));
  };
  if (std::ranges::any_of(terms, lacksType))
    evaluator_.inference.infer(terms, wanted);
}

Value Interpreter::define(const Statement &statement) {
  run_.blamed = statement.range.span();
  const std::span<Term> terms = termsOf(statement);
  complete(terms, noType);
  const Label label = Label::of(statement.name);
  const uint32_t firstNew = graph.endId();
  const Value value = evaluator_.build(terms, true, label)[0];
  Node &node = graph[value.node()];
  // A line that folds to a node of its own making names that node.
  if (!node.label || (label && value.node().raw >= firstNew)) {
    node.label = label ? label : names_.newLabel(value.node());
    node.range = terms.back().range;
  }
  if (statement.name) {
    const bool isWhole = value.result() == 0 && (terms.back().is == Term::Is::Name ||
                                                 node.form.types == terms.back().form.types);
    names_[statement.name] = {value, Binding::State::Bound, isWhole};
    const Range name = names_.about(statement.name).range;
    run_.mention(Range{statement.range.begin, statement.range.begin + name.end - name.begin}.span(),
                 value.node(), inspect::Role::Definition);
  }
  return value;
}

void Interpreter::command(const Statement &statement) {
  const std::span<Term> terms = termsOf(statement);
  changer_.statement = statement.range;
  switch (statement.does) {
  case Statement::Does::Replace:
    replace(terms);
    break;
  case Statement::Does::Update:
    update(terms);
    break;
  case Statement::Does::Morph:
    morph(terms);
    break;
  case Statement::Does::Root:
    complete(terms, noType);
    graph.root = evaluator_.build(terms)[0];
    hasRoot = true;
    if (Node &root = graph[graph.root.node()]; !root.label)
      root.label = names_.newLabel(graph.root.node());
    if (narrator)
      narrator->did(graph.root.node(), "`{}` is the root: `prune` keeps it, and all that it uses.");
    break;
  case Statement::Does::Prune:
    if (narrator)
      narrator->did(graph.root.node(),
                    graph.root ? "Every node that the root, `{}`, does not need is to be deleted."
                               : "There is no root, so no node is needed.");
    changer_.prune();
    break;
  case Statement::Does::Clear:
    clear(statement.range);
    break;
  case Statement::Does::Find:
    find(terms, statement.range);
    break;
  default:
    break;
  }
}

void Interpreter::clear(Range range) {
  graph.clear(range);
  names_.beginScope();
  answers.clear();
  hasRoot = false;
  if (narrator)
    narrator->did({}, "The graph and the map are emptied, and every name is free again.");
}

void Interpreter::replace(std::span<Term> terms) {
  // The first operand ends where the values that are left come to one for the last time.
  size_t split = 0;
  for (size_t index = 0, count = 0; index + 1 < terms.size(); ++index) {
    count = count + 1 - terms[index].operandCount();
    split = count == 1 ? index + 1 : split;
  }
  const std::span<Term> old = terms.first(split);
  complete(old, [&](uint32_t) {
    const Value other = terms.back().is == Term::Is::Name ? names_.find(terms.back()) : Value();
    return other ? graph.type(other) : Types();
  });
  const Value from = evaluator_.lookUp(old)[0];
  if (!from)
    run_.reporter.abandon("unknown-name", old.back().range.span(),
                          "the graph has no such node to replace");
  complete(terms.subspan(split), [&](uint32_t) { return graph.type(from); });
  const Value to = evaluator_.build(terms.subspan(split))[0];
  const Span span = terms.back().range.span();
  if (graph.type(to) != graph.type(from))
    run_.reporter.abandon(
        "type-mismatch", span,
        fmt::format("'{}' has type {}, so it cannot replace '{}', which has type {}",
                    printer.operand(to), graph.symbols.text(graph.type(to)), printer.operand(from),
                    graph.symbols.text(graph.type(from))));
  if (from != to && (graph.op(from) == Op::Condition || graph.op(from) == Op::ValueType) &&
      graph.op(to) != graph.op(from))
    run_.reporter.abandon(
        "type-mismatch", span,
        fmt::format("'{}' is no value, so only another of its kind can replace it",
                    printer.operand(from)));
  if (const NodeId looped = changer_.prepareToReplace(from, to))
    run_.reporter.abandon(
        "cycle", span,
        fmt::format("this would make a cycle: '{}' depends on '{}'", printer.operand(to),
                    printer.operand(from)),
        {{graph[looped].range.span(),
          fmt::format("'{}' would come to depend on itself", printer.name(looped))}});
  // A leaf that becomes the root needs a line.
  if (graph.root == from && !graph[to.node()].label)
    graph[to.node()].label = names_.newLabel(to.node());
  changer_.replace(from, to);
}

NodeId Interpreter::subjectOf(const Term &term) {
  if (!names_.find(term))
    names_.refuse(term);
  const NodeId node = evaluator_.lookUp({&term, 1})[0].node();
  if (node == graph.entryToken)
    run_.reporter.abandon("entry-token", term.range.span(), "the entry token cannot be changed");
  return node;
}

void Interpreter::prepareToUse(NodeId user, std::span<const Value> operands) {
  for (size_t index = 0; index < operands.size(); ++index) {
    if (changer_.prepareToUse(user, operands[index]))
      run_.reporter.abandon(
          "cycle", evaluator_.rangeOf(index, operands.size()).span(),
          fmt::format("this would make a cycle: '{}' would depend on itself", printer.name(user)));
  }
}

void Interpreter::update(std::span<Term> terms) {
  const NodeId node = subjectOf(terms[0]);
  const uint32_t count = graph[node].operandCount;
  complete(terms.subspan(1), [&](uint32_t index) {
    return index < count ? graph.type(graph.operand(node, index)) : Types();
  });
  const std::span<const Value> operands = evaluator_.build(terms.subspan(1));
  if (operands.size() != count)
    run_.reporter.abandon("operand-count", run_.blamed,
                          fmt::format("'{}' has {} operand{}, not {}; only 'morph' can change that",
                                      printer.name(node), count, count == 1 ? "" : "s",
                                      operands.size()));
  for (uint32_t index = 0; index < count; ++index) {
    const Types before = graph.type(graph.operand(node, index));
    if (graph.type(operands[index]) != before)
      run_.reporter.abandon(
          "type-mismatch", evaluator_.rangeOf(index, count).span(),
          fmt::format("'{}' has type {}, but the operand that it would replace has type {}",
                      printer.operand(operands[index]),
                      graph.symbols.text(graph.type(operands[index])), graph.symbols.text(before)));
  }
  evaluator_.check(graph[node].form, operands, changer_.statement);
  prepareToUse(node, operands);
  changer_.update(node, operands);
}

void Interpreter::checkResults(NodeId node, Types types, Range range) {
  const Symbols &symbols = graph.symbols;
  const auto check = [&](Value used, const std::string &user) {
    if (used.result() >= symbols.count(types) ||
        symbols.at(types, used.result()) != graph.type(used))
      run_.reporter.abandon(
          "type-mismatch", range.span(),
          fmt::format("{} needs result {} of '{}' to have type {}, but the new results are {}",
                      user, used.result(), printer.name(node), symbols.text(graph.type(used)),
                      symbols.text(types)));
  };
  if (types == graph[node].form.types)
    return;
  for (UseId use = graph[node].latestUse; use; use = graph[use].next) {
    run_.budget.charge(1);
    check(graph[use].value, "'" + printer.name(graph[use].user) + "'");
  }
  if (graph.root.node() == node && graph.root.result() > 0)
    check(graph.root, "the root");
}

void Interpreter::morph(std::span<Term> terms) {
  const NodeId node = subjectOf(terms[0]);
  Term &head = terms.back();
  head.form.types = head.form.types ? head.form.types : graph[node].form.types;
  complete(terms.subspan(1), noType);
  const std::span<const Value> operands = evaluator_.build(terms.subspan(1, terms.size() - 2));
  Form form = evaluator_.formOf(head);
  if (graph.symbols.row(form).op == Op::EntryToken)
    run_.reporter.abandon("entry-token", head.range.span(), "there can be no second entry token");
  form.flags = form.flags != 0 ? form.flags : graph[node].form.flags;
  evaluator_.check(form, operands, head.range);
  checkResults(node, form.types, head.range);
  prepareToUse(node, operands);
  if (!graph[node].label)
    graph[node].label = names_.newLabel(node);
  changer_.morph(node, form, operands);
}

void Interpreter::find(std::span<Term> terms, Range range) {
  complete(terms, noType);
  const NodeId node = evaluator_.lookUp(terms)[0].node();
  answers.push_back({range, node, node ? printer.name(node) : ""});
  if (narrator)
    narrator->searched(terms.back().range, node);
}

} // namespace dagfold::seldag
