#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "inspect/run.h"
#include "seldag/cursor.h"
#include "seldag/script.h"
#include "seldag/terms.h"

namespace dagfold::seldag {

/// Reads a run's text into a script, a statement at a time.
class Parser {
public:
  Parser(inspect::Run &run, Script &script);

  /// False when the text is over.
  bool readStatement();

private:
  void findLastDump();
  /// Skips a line of a log that is no part of its dump.
  bool skipsLine();
  void read(Statement &statement);
  void readDefinition(Statement &statement);
  void readCommand(Statement &statement);
  void readSubject();
  void declare(Statement &statement);
  void recover(uint32_t begin);

  inspect::Run &run_;
  Script &script_;
  Cursor cursor_;
  TermReader terms_;
  bool hasBegun_ = false;
  uint32_t block_ = 0;
  /// Where the dump starts, if the text has one with a header.
  std::optional<uint32_t> header_;
  bool hasSkipped_ = false;
};

} // namespace dagfold::seldag
