#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "inspect/explainer.h"
#include "inspect/item_keys.h"
#include "inspect/lab.h"

namespace dagfold::inspect {

/// An item, with the field of that name unless `field` is empty. Nothing if the item lacks it.
/// A bit that the field does not have is dropped.
std::optional<Subject> subjectIn(const Lab &lab, const ItemKeys &keys, ItemId item,
                                 std::string_view field, std::optional<uint32_t> bit = {});

/// Reads `RECORD`, `RECORD.FIELD` or `RECORD.FIELD{BIT}`; a class will do for the record. Where
/// items are lines, reads a line's name.
/// Throws `std::invalid_argument`, saying what is missing.
Subject subjectNamed(const Lab &lab, std::string_view name);

/// What the steps of a whole run are about.
std::vector<Subject> everySubject(const Lab &lab);

} // namespace dagfold::inspect
