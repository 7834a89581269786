// Large modules of several shapes, each of about `count` nodes.

const lines = (count, line) => `${Array.from({ length: count }, (_, at) => line(at)).join("\n")}\n`;
const names = (count, first) =>
  Array.from({ length: count }, (_, at) => `!${first + at}`).join(", ");

/** Each gives the text, and the figures that it must have. */
export const shapes = {
  "a chain": (count) => ({
    text: `!n = !{!0}\n${lines(count, (at) => `!${at} = !{!${at + 1}}`)}!${count} = !{}`,
    figures: { uniquedNodes: count + 1, forwardReferences: 0 },
  }),
  "a ring in which every other node is distinct": (count) => ({
    text: `!n = !{!0}\n${lines(count, (at) => `!${at} = ${at % 2 ? "distinct " : ""}!{!${(at + 1) % count}}`)}`,
    figures: {
      distinctNodes: count / 2,
      forwardReferences: count / 2,
      uniquedForwardReferences: 0,
    },
  }),
  "two chains that merge from their ends": (count) => ({
    text: `!n = !{!0, !1}\n${lines(2 * count, (at) => `!${at} = !{!${at + 2}}`)}${lines(2, (at) => `!${2 * count + at} = !{}`)}`,
    figures: { uniquedNodes: count + 1, merges: count + 1 },
  }),
  "nodes written inside one another": (count) => ({
    text: `!n = !{!0}\n!0 = ${"!{".repeat(count)}${"}".repeat(count)}`,
    figures: { uniquedNodes: count },
  }),
  "a tuple of nodes that are defined after it": (count) => ({
    text: `!n = !{!0}\n!0 = !{${names(count, 1)}}\n${lines(count, (at) => `!${at + 1} = distinct !{}`)}`,
    figures: { distinctNodes: count, uniquedNodes: 1 },
  }),
  "a chain that a second function takes from the first": (count) => ({
    text: `${lines(2, (at) => `define void @f${at}() { ret void, !x !0 }`)}${lines(count, (at) => `!${at} = !{!${at + 1}}`)}!${count} = !{}`,
    figures: { ids: count + 1, moduleIds: count + 1 },
  }),
};

/** A C program of `count` structures, each with a function that uses it and the one before. */
export const cProgram = (count) =>
  `struct s0 { int size; };\n${lines(count, (at) => {
    const [own, last] = [at + 1, at];
    return `struct s${own} { int size; double weight${own}; struct s${last} *inner; char name[${own}]; };
int f${own}(struct s${own} *item, int scale) {
  int total = item->inner->size;
  for (int index = 0; index < item->size; ++index) total += scale * item->name[index];
  return total;
}`;
  })}`;

/** A short C++ program whose templates come to megabytes. */
export const cppProgram = `#include <map>
#include <regex>
std::map<std::string, int> wordsIn(const std::string &text, const char *pattern) {
  const std::regex word(pattern);
  std::map<std::string, int> counts;
  for (std::sregex_iterator at(text.begin(), text.end(), word), end; at != end; ++at)
    ++counts[at->str()];
  return counts;
}`;
