#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tablegen/records/expander.h"
#include "tablegen/syntax/expressions.h"

namespace dagfold::tablegen {

struct ParserOptions {
  bool allowsBareExpressions = false;
};

/// Reads statements and runs them. After an error it goes on with the next one.
///
/// statements.cpp reads those that steer, definitions.cpp those that define classes and records,
/// clauses.cpp writes them into the transcript, and recovery.cpp finds the way back after an error.
class StatementParser {
public:
  StatementParser(World &world, Reader &reader, Evaluator &evaluator, ParserOptions options)
      : world_(world), values_(world.values), reader_(reader), evaluator_(evaluator),
        options_(options), scopes_(world), expressions_(world, reader, scopes_, evaluator),
        builder_(world, evaluator), expander_(world, evaluator, builder_) {}

  /// Between top-level statements the parser holds no state, so a new one can go on from there.
  void readTopLevel();
  /// The start of the innermost statement that is being read or run.
  [[nodiscard]] Span currentSpan() const { return current_.span; }
  [[nodiscard]] Class *unfinishedClass() const { return current_.definedClass; }

private:
  /// A statement, and how things stood when it began.
  struct Statement {
    Tok keyword = Tok::End;
    Span span;
    int32_t depth = 0;
    /// What it defines, and would take with it if it were abandoned.
    ValueId name;
    Class *definedClass = nullptr;
    /// For a class that is new, how many records there were before it.
    std::optional<uint32_t> recordsBefore;
    /// Between the braces of a class or def.
    bool isInBody = false;
  };
  struct Surroundings {
    Statement outer;
    Scopes::Mark scopes;
    size_t lets = 0;
    size_t defsets = 0;
    uint32_t loops = 0;
    Multiclass *multiclass = nullptr;
  };

  // statements.cpp
  void readStatement();
  void dispatch();
  void readBareExpression();
  void readBlock();
  void readLoopBody(const Loop &loop, TypeId variableType);
  void readLet();
  void readLetItems();
  Assignment readAssignmentTarget(bool isTopLevel);
  void readForeach();
  Loop readIteration(TypeId &variableType);
  void readIf();
  Loop armOf(Operand condition, bool isThen);
  void readDefset();
  Name readDefsetHeader();
  void readDeftype();
  void readDefvar();
  void readCheck();
  void expectSemicolon(std::string_view what) {
    if (!reader_.accept(Tok::Semicolon))
      missSemicolon(what);
  }
  [[nodiscard]] bool isMisplaced(uint32_t nesting) const;
  [[noreturn]] void refusePlace();
  [[noreturn]] void refuseStatement(bool isAtTop);
  [[noreturn]] void refuseDuplicate(Name name, std::string_view what, Span first = {});

  // definitions.cpp
  void readClass();
  void readDef();
  void readMulticlass();
  void readParentMulticlass(Multiclass &derived);
  void readDefm();
  Operand readRecordName();
  void readParameters(Template &owner);
  void warnOfUnusedParameters(const Template &owner);
  void addParent(Class &derived, ClassId parent, const Reference &reference, Span name);
  void readParentsAndBody(Draft &draft, Class *asClass);
  void readBody(Draft &draft);
  [[noreturn]] void refuseInBody(Span opening);
  void readBodyItem(Draft &draft);
  void assignField(Draft &draft, const Assignment &assignment, TypeId type);
  void readFieldDeclaration(Draft &draft);
  Name readDeclaredName(std::string_view what);
  void refuseSemicolon();

  // clauses.cpp
  ClauseId transcribeStart(ValueId name);
  /// A multiclass has no `id`.
  ClauseId transcribeParent(const Template &parent, ClassId id, const Reference &reference);
  ClauseId transcribeAssignment(Clause::Kind kind, Span start, const Assignment &assignment);
  void transcribeOuterLets();

  // recovery.cpp
  void recover(const Surroundings &before);
  void skipStatement();
  void loseSkippedName();
  void missSemicolon(std::string_view what, Note hint = {});
  [[nodiscard]] bool isAtNextStatement(bool isInBraces) const;
  /// Whether the token starts a line that is indented more than the current statement.
  [[nodiscard]] bool startsDeeperLine() const;
  /// Whether it starts a line that is not.
  [[nodiscard]] bool startsOwnLine() const;

  World &world_;
  Values &values_;
  Reader &reader_;
  Evaluator &evaluator_;
  ParserOptions options_;
  Scopes scopes_;
  ExpressionParser expressions_;
  Builder builder_;
  Expander expander_;
  /// The top-level `let`s that enclose this place, outermost first.
  std::vector<Assignment> lets_;
  std::vector<ValueId> spareFields_;
  Statement current_;
  uint32_t multiclassNesting_ = 0;
  uint32_t statementCount_ = 0;
  uint32_t recoveryCount_ = 0;
  /// Skipping after an error ran into the end of the file, so open blocks are no news.
  bool skippedToEnd_ = false;
};

} // namespace dagfold::tablegen
