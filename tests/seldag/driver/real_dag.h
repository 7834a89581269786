#pragma once

#include <memory>
#include <string>

#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/SelectionDAG.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

/// An empty SelectionDAG of libLLVM's, for riscv64, with all that it needs to live.
struct RealDag {
  RealDag() {
    dag.init(machineFunction, remarks, nullptr, nullptr, nullptr, nullptr, nullptr, info, nullptr);
  }

  static llvm::TargetMachine *makeMachine() {
    LLVMInitializeRISCVTargetInfo();
    LLVMInitializeRISCVTarget();
    LLVMInitializeRISCVTargetMC();
    const llvm::Triple triple("riscv64");
    std::string error;
    return llvm::TargetRegistry::lookupTarget(triple, error)
        ->createTargetMachine(triple, "", "+m,+f,+d,+v", {}, std::nullopt);
  }

  llvm::Function *makeFunction() {
    module.setDataLayout(machine->createDataLayout());
    llvm::Type *pointer = llvm::PointerType::get(context, 0);
    auto *type = llvm::FunctionType::get(pointer, {pointer, pointer}, false);
    auto *made = llvm::Function::Create(type, llvm::Function::ExternalLinkage, "f", module);
    made->getArg(0)->setName("p");
    made->getArg(1)->setName("q");
    return made;
  }

  llvm::LLVMContext context;
  std::unique_ptr<llvm::TargetMachine> machine{makeMachine()};
  llvm::Module module{"judge", context};
  llvm::Function *function = makeFunction();
  llvm::MachineModuleInfo info{machine.get()};
  llvm::MachineFunction machineFunction{*function, *machine, *machine->getSubtargetImpl(*function),
                                        info.getContext(), 0};
  llvm::OptimizationRemarkEmitter remarks{function};
  llvm::SelectionDAG dag{*machine, llvm::CodeGenOptLevel::Default};
};
