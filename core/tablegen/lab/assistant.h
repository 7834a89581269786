#pragma once

#include <memory>

#include "inspect/assistant.h"
#include "inspect/files.h"
#include "inspect/items.h"
#include "tablegen/session.h"

namespace dagfold::tablegen {

/// The session must keep checkpoints, and so a transcript.
std::unique_ptr<inspect::Assistant>
makeAssistant(Session &session, const inspect::ItemSource &items, const inspect::Setup &setup);

} // namespace dagfold::tablegen
