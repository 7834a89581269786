#pragma once

#include "inspect/language.h"

namespace dagfold::metadata {

/// LLVM IR's metadata: uniqued as it is read, then numbered as the bitcode writer does.
const inspect::Language &language();

} // namespace dagfold::metadata
