#pragma once

#include "tablegen/fold/call.h"

/// The folds that the operator table names, in a file for each subject.
namespace dagfold::tablegen::fold {

using Fold = ValueId(const Call &);

// integers.cpp
Fold add, subtract, multiply, divide, bitwiseAnd, bitwiseOr, bitwiseXor, shiftLeft, shiftRight,
    shiftRightSigned, logicalNot, logTwo, bitOf;

// choices.cpp
Fold choose, firstTrue, equal, notEqual, less, lessOrEqual, greater, greaterOrEqual, initialized;

// strings.cpp
Fold joinStrings, substring, find, substitute, toLower, toUpper, interleave, match, represent;

// lists.cpp
Fold joinLists, size, empty, head, tail, splat, remove, flatten, range, element, slice, through;

// dags.cpp
Fold joinDags, buildDag, dagOperator, dagOperatorName, dagArgument, dagArgumentName, withOperator,
    withOperatorName, withArgument, withArgumentName;

// lookups.cpp
Fold cast, isa, exists, fieldOf;

// searches.cpp
Fold instances;

} // namespace dagfold::tablegen::fold
