#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "inspect/language.h"

namespace dagfold::inspect {

class Lab;

/// Every lab but Records. The build writes this function from the folders that it finds.
std::span<const Language *const> languages();

/// Null when there is none, as for Records.
const Language *languageNamed(std::string_view name);
const Language *languageOfFile(std::string_view path);

std::unique_ptr<Lab> makeLab(const Language &language);

} // namespace dagfold::inspect
