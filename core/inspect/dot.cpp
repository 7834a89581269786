#include "inspect/dot.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "inspect/reach.h"
#include "source/utf8.h"

namespace dagfold::inspect {
namespace {

/// Graphviz reads `\` and `&` in a label as escapes, and copies control characters into its SVG,
/// where XML forbids them. Those become their Unicode pictures.
std::string dotString(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto [codePoint, byteLength, valid] = firstCharacter(text);
    if (!valid || codePoint == 0xFFFE || codePoint == 0xFFFF)
      quoted += "\uFFFD";
    else if (codePoint < ' ')
      quoted.append("\xE2\x90") += static_cast<char>(0x80 + codePoint);
    else if (codePoint == '&')
      quoted += "&amp;";
    else
      quoted.append(codePoint == '"' || codePoint == '\\' ? "\\" : "") +=
          text.substr(0, byteLength);
    text.remove_prefix(byteLength);
  }
  return quoted + '"';
}

std::string_view dotFill(std::string_view kind) {
  const auto isOneOf = [&](std::initializer_list<std::string_view> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
  };
  if (isOneOf({"dag", "operation", "uniqued"}))
    return "#eeedfc";
  if (isOneOf({"list", "bits", "memory", "local"}))
    return "#e6f1f2";
  if (isOneOf({"int", "constant", "symbol"}))
    return "#e7f0f8";
  if (isOneOf({"string", "code", "target"}))
    return "#e9f1eb";
  if (isOneOf({"operator", "variable", "register", "distinct"}))
    return "#f8eaf2";
  return "#f0f0f1";
}

void writeDotEdge(std::string_view fromPrefix, uint32_t from, uint32_t to, std::string_view label,
                  Output &out) {
  out.put(fmt::format("  {}{} -> n{}", fromPrefix, from, to));
  out.put(label.empty() ? ";\n" : " [label=" + dotString(label) + "];\n");
}

} // namespace

void writeDot(const NodeSource &source, std::span<const NodeId> roots, const RootNamer &name,
              Output &out) {
  const Reach reach(source, roots);
  out.put("digraph dagfold {\n"
          "  ordering=out;\n"
          "  node [shape=box, style=\"rounded,filled\", fontname=monospace];\n"
          "  edge [fontname=monospace, fontsize=10];\n");
  for (uint32_t index = 0; index < reach.size(); ++index) {
    const NodeLook look = source.look(reach.node(index));
    out.put(fmt::format("  n{} [label={}, class={}, fillcolor=\"{}\"{}{}];\n", index,
                        dotString(look.label), dotString(look.kind), dotFill(look.kind),
                        look.pending ? ", style=\"rounded,filled,dashed\"" : "",
                        reach.uses(index) > 1 ? ", color=\"#f0a020\", penwidth=2" : ""));
  }

  std::string item;
  uint32_t itemCount = 0;
  for (uint32_t root = 0; name && root < roots.size(); ++root) {
    RootName owner = name(root);
    if (owner.kind == "label" && owner.title.empty())
      continue;
    if (itemCount == 0 || owner.item != item) {
      item = std::move(owner.item);
      out.put(fmt::format("  item{} [label={}, shape={}, style=solid];\n", ++itemCount,
                          dotString(owner.title), owner.field.empty() ? "plain" : "tab"));
    }
    writeDotEdge("item", itemCount, reach.indexOf(roots[root]), owner.field, out);
  }

  for (uint32_t index = 0; index < reach.size(); ++index) {
    const std::span<const uint32_t> children = reach.children(index);
    for (uint32_t child = 0; child < children.size(); ++child) {
      std::string label = source.edgeLabel(reach.node(index), child);
      // A label that starts with a digit gives its own position.
      if (children.size() > 1 && label.find_first_of("0123456789") != 0)
        label = std::to_string(child) + (label.empty() ? "" : ":") + label;
      writeDotEdge("n", index, children[child], label, out);
    }
  }
  out.put("}\n");
}

} // namespace dagfold::inspect
