#pragma once

#include <memory>

#include "inspect/explainer.h"
#include "tablegen/session.h"

namespace dagfold::tablegen {

/// Explains the `items` of a session that keeps checkpoints.
std::unique_ptr<inspect::Explainer> makeExplainer(Session &session,
                                                  const inspect::ItemSource &items);

} // namespace dagfold::tablegen
