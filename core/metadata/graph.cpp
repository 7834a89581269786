#include "metadata/graph.h"

#include <algorithm>
#include <utility>

namespace dagfold::metadata {

Graph::Graph(Interner &interner, Budget &budget, const Events &events)
    : interner_(interner), budget_(budget), events_(events) {
  nodes_.push({});
  words_.push(0);
  uses_.push({});
}

uint32_t Graph::enter(Table::Place place, const Key &key, NodeId node) {
  const uint32_t entry = interner_.insert(place, key, 1);
  interner_.setNote(entry, 0, node.raw);
  return entry;
}

NodeId Graph::leaf(Kind kind, std::string_view text, Span span, uint32_t function) {
  if (text.size() > limits::kStringBytes)
    throw LimitReached{"limit-string", stringLimitMessage(), span};
  budget_.chargeBytes(text.size());
  const Key key = builder_.clear().addString(text).key(static_cast<uint8_t>(kind), function);
  const Table::Place place = interner_.request(key);
  if (place.id != 0)
    return nodeOf(place.id);
  const NodeId node(size());
  nodes_.push({.kind = kind, .entry = enter(place, key, node), .span = span});
  return node;
}

uint32_t Graph::digits(std::string_view text) {
  if (text.size() > limits::kStringBytes)
    throw LimitReached{"limit-string", stringLimitMessage()};
  return interner_.getOrInsert(
      builder_.clear().addString(text).key(static_cast<uint8_t>(Kind::Digits)));
}

NodeId Graph::placeholder(uint32_t name, Span span) {
  return NodeId(nodes_.push({.isSettled = false, .name = name, .span = span}));
}

NodeId Graph::make(const Draft &draft) {
  if (draft.words.size() > limits::kElements)
    throw LimitReached{"limit-elements", elementLimitMessage(draft.words.size()), draft.span};
  budget_.charge(1 + draft.words.size() / 8);
  const NodeId id(size());
  Node node{.kind = draft.kind,
            .isDistinct = draft.isDistinct,
            .name = draft.name,
            .firstWord = words_.size(),
            .operandCount = draft.operandCount,
            .wordCount = static_cast<uint32_t>(draft.words.size()),
            .span = draft.span};
  if (draft.isDistinct) {
    interner_.addDistinct({static_cast<uint8_t>(Kind::Distinct), 0, draft.words});
  } else {
    const Key key = keyOf(draft.kind, draft.words, draft.operandCount);
    const Table::Place place = interner_.request(key);
    if (place.id != 0) {
      const NodeId twin = nodeOf(place.id);
      if (nodes_[twin.raw].name == 0 && draft.name != 0) {
        nodes_[twin.raw].name = draft.name;
        nodes_[twin.raw].span = draft.span;
      }
      ++mergeCount_;
      events_.tell({Event::Type::Reused, twin, {}, draft.name, draft.span});
      return twin;
    }
    node.entry = enter(place, key, id);
  }
  words_.append(draft.words);
  for (uint32_t index = 0; index < draft.operandCount; ++index) {
    if (const NodeId operand(draft.words[index]); !(*this)[operand].isSettled) {
      addUse(operand, id, index);
      node.isSettled = draft.isDistinct;
    }
  }
  nodes_.push(node);
  events_.tell({Event::Type::Stored, id, {}, draft.name, draft.span});
  return id;
}

void Graph::addUse(NodeId node, NodeId user, uint32_t operand) {
  const uint32_t use = uses_.push({user, operand, 0});
  Node &used = nodes_[node.raw];
  (used.lastUse != 0 ? uses_[used.lastUse].next : used.firstUse) = use;
  used.lastUse = use;
}

NodeId Graph::current(NodeId node) const {
  NodeId last = node;
  while ((*this)[last].replacement)
    last = (*this)[last].replacement;
  while (node != last)
    node = std::exchange((*this)[node].replacement, last);
  return last;
}

void Graph::retire(NodeId node, NodeId replacement) {
  Node &gone = nodes_[node.raw];
  gone.replacement = replacement;
  if (Node &heir = nodes_[replacement.raw]; heir.name == 0 && gone.name != 0) {
    heir.name = gone.name;
    heir.span = gone.span;
  }
  moves_.push({node, gone.firstUse});
}

void Graph::replace(NodeId placeholder, NodeId definition) {
  retire(placeholder, definition);
  // Depth first: a merge is followed to its end before the next user changes.
  while (!moves_.empty()) {
    Move &move = moves_.back();
    if (move.nextUse == 0) {
      moves_.pop();
      continue;
    }
    const Use use = uses_[move.nextUse];
    move.nextUse = use.next;
    budget_.charge(1);
    if (!(*this)[use.user].replacement)
      change(use.user, use.operand, current(move.from));
  }
}

void Graph::change(NodeId user, uint32_t operand, NodeId to) {
  Node &node = nodes_[user.raw];
  words_[node.firstWord + operand] = to.raw;
  if (!(*this)[to].isSettled)
    addUse(to, user, operand);
  Event event{Event::Type::Patched, user, {}, operand, node.span};
  if (!node.isDistinct) {
    interner_.erase(node.entry);
    if (to == user) {
      node.isDistinct = node.isSettled = true;
      node.entry = 0;
      event.type = Event::Type::MadeDistinct;
    } else {
      const Key key = changedKey(user, operand);
      if (const Table::Place place = interner_.request(key); place.id == 0) {
        // Only a scope that turns out to have an identifier changes the form of a key.
        if (key.tag == interner_.tag(node.entry))
          interner_.reinsert(place, node.entry, key);
        else
          node.entry = enter(place, key, user);
        event.type = Event::Type::Reentered;
      } else {
        event.type = Event::Type::Merged;
        event.other = nodeOf(place.id);
        retire(user, event.other);
        ++mergeCount_;
      }
    }
  }
  events_.tell(event);
}

} // namespace dagfold::metadata
