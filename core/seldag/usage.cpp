#include "seldag/usage.h"

#include <string>
#include <vector>

#include "seldag/cursor.h"
#include "seldag/opcodes.h"

namespace dagfold::seldag {
namespace {

struct OpenNode {
  std::string_view opcode;
  /// A blank has followed the opcode.
  bool hasOperands = false;
  uint32_t commas = 0;
};

/// The innermost node that a line leaves open. The outermost is the line's own.
OpenNode lastOpenNode(const std::string &line) {
  std::vector<OpenNode> open(1);
  uint32_t angles = 0;
  for (Cursor cursor(line, 0); !cursor.isOver();) {
    const char byte = cursor.peek();
    ++cursor.at;
    angles += (byte == '<' ? 1 : 0) - (byte == '>' && angles > 0 ? 1 : 0);
    if (angles > 0)
      continue;
    if (byte == '(' || (byte == '=' && open.size() == 1)) {
      cursor.skipBlanks();
      (byte == '(' ? open.emplace_back() : open[0]) = {cursor.takeWord()};
    } else if (byte == ')' && open.size() > 1) {
      open.pop_back();
    } else if (byte == ' ') {
      open.back().hasOperands = true;
    } else if (byte == ',' && open.back().hasOperands) {
      ++open.back().commas;
    }
  }
  return open.back();
}

} // namespace

std::optional<inspect::Usage> usageAfter(std::string_view before) {
  const std::string line(before.substr(before.rfind('\n') + 1));
  const OpenNode node = lastOpenNode(line);
  const std::span<const Opcode> known = opcodes().subspan(kUnknownOpcodes);
  const auto row = std::ranges::find(known, node.opcode, &Opcode::name);
  if (!node.hasOperands || row == known.end() || row->shape == Shape::Leaf ||
      line.find("//") != std::string::npos)
    return std::nullopt;
  const std::string_view form = row->form;
  size_t begin = form.find(' ', form.rfind('>') + 1) + 1;
  for (uint32_t index = 0; index < node.commas && form.find(',', begin) < form.size(); ++index)
    begin = form.find(',', begin) + 2;
  const size_t end = std::min(form.find(',', begin), form.size());
  return inspect::Usage{std::string(form.substr(0, begin)),
                        std::string(form.substr(begin, end - begin)), std::string(form.substr(end)),
                        std::string(row->help)};
}

} // namespace dagfold::seldag
