#pragma once

#include <span>

#include "inspect/run.h"
#include "seldag/names.h"
#include "seldag/printer.h"

namespace dagfold::seldag {

/// Works out the types that a statement leaves unwritten.
class Inference {
public:
  Inference(Script &script, Graph &graph, Names &names);

  /// Fills in the types of whole terms. `wanted(index)` is the type that suits the term at the top
  /// with that index, or none. What nothing decides is i32; but an extension or a truncation is
  /// left without a type.
  void infer(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted);

  [[nodiscard]] uint64_t bytes() const { return slots_.bytes() + stack_.bytes(); }

private:
  struct Slot {
    /// The term's own type, where it has one whatever is around it.
    Types own;
    /// The type of its tied operands.
    Types tied;
    uint32_t parent = 0;
    /// Among its parent's operands, or among the terms at the top.
    uint32_t position = 0;
  };
  static constexpr uint32_t kTop = UINT32_MAX;

  void gather(std::span<Term> terms);
  void spread(std::span<Term> terms, const std::function<Types(uint32_t)> &wanted, bool isLast);
  Types ownType(const Term &term);
  Types typeOfOperand(std::span<const Term> terms, const Slot &slot, bool isLast);
  [[nodiscard]] Shape shapeOf(const Term &term) const;

  Script &script_;
  Symbols &symbols_;
  Graph &graph_;
  Names &names_;
  Types bit_;
  Types word_;
  Store<Slot> slots_;
  Store<uint32_t> stack_;
};

/// What is wrong with a node's operands.
struct Misfit {
  std::string_view code;
  std::string message;
  /// The operand at fault, or the count of them for the node itself.
  size_t operand = 0;
};

std::optional<Misfit> findMisfit(const Graph &graph, const Printer &printer, const Form &form,
                                 std::span<const Value> operands);

} // namespace dagfold::seldag
