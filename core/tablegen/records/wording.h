#pragma once

#include <string>
#include <string_view>

#include "tablegen/world.h"

namespace dagfold::tablegen {

/// A variable's name as it is written, without the class or multiclass that owns it.
std::string_view writtenName(const World &world, ValueId variable);

/// For messages: a record's name in quotes or, while parts are unknown, as a paste: NAME # "_r".
std::string quoteName(const World &world, ValueId name);

/// For messages: a class that is used as a value, with its arguments as they would be written.
std::string quoteInstance(const World &world, ValueId instance);

std::string wrongFieldType(const World &world, FieldInfo field, ValueId value);

} // namespace dagfold::tablegen
