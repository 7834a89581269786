// Shrinks a program by its lines and brackets alone, with no knowledge of the grammar.

const tokenPattern = /\[\{.*?\}\]|"(?:\\.|[^"\\])*"|[()[\]{}<>,;:=#]|\bin\b|\bthen\b/g;
const simpleValues = ["0", "1", '""', "[]", "?", "(ins)", "ins"];

/** Programs without one statement, or without the statement around a block. */
function* withFewerLines(program) {
  const lines = program.split("\n");
  const depth = (line) => line.search(/\S|$/);
  for (let first = lines.length - 2; first >= 0; first--) {
    const last = lines[first].endsWith("{")
      ? lines.findIndex((line, index) => index > first && depth(line) <= depth(lines[first]))
      : first;
    if (last < first || (lines[last].trim() === "}") !== last > first) continue;
    const around = (kept) => lines.toSpliced(first, last - first + 1, ...kept).join("\n");
    yield around([]);
    if (last > first) {
      yield around(lines.slice(first + 1, last).map((line) => line.slice(2)));
      yield around([lines[first].replace(/ \{$/, ";")]);
    }
  }
}

/** The stretches of a line between separators, at every level of brackets, longest first. */
function piecesOf(line) {
  const pieces = [];
  const starts = [0];
  for (const { 0: token, index } of [
    ...line.matchAll(tokenPattern),
    { 0: ";", index: line.length },
  ]) {
    if (/^["[].+/.test(token)) continue;
    if (!"([{<".includes(token) || index === line.length - 1) {
      const start = starts.pop() ?? index;
      const text = line.slice(start, index).trim();
      if (text) pieces.push({ text, start: line.indexOf(text, start) });
    }
    if (!")]}>".includes(token)) starts.push(index + token.length);
  }
  return pieces
    .map((piece) => ({ ...piece, end: piece.start + piece.text.length }))
    .sort((a, b) => b.text.length - a.text.length);
}

/** Lines in which one piece is dropped, or gives way to a simple value or to a part of itself. */
function* simplerLines(line) {
  const pieces = piecesOf(line);
  for (const { start, end } of pieces) {
    const [before, after] = [line.slice(0, start), line.slice(end)];
    if (/[,:#] ?$/.test(before)) yield before.replace(/ ?[,:#] ?$/, "") + after;
    if (/^(,| #) /.test(after)) yield before + after.replace(/^(,| #) /, "");
    if (before.endsWith("= ")) yield before.slice(0, -2).trimEnd() + after;
    if (before.endsWith("<") && after.startsWith(">")) yield before.slice(0, -1) + after.slice(1);
    const parts = pieces.filter((inner) => inner.start >= start && inner.end <= end);
    for (const text of new Set([...simpleValues, ...parts.map((part) => part.text)])) {
      if (text.length < end - start) yield before + text + after;
    }
  }
}

function* withSimplerValues(program) {
  const lines = program.split("\n");
  for (const [index, line] of lines.entries()) {
    for (const simpler of simplerLines(line)) yield lines.with(index, simpler).join("\n");
  }
}

/** Takes one candidate after another, going on from the same position after each that holds. */
async function sweep(start, candidatesOf, holds) {
  let program = start;
  let candidates = [...candidatesOf(program)];
  for (let index = 0; index < candidates.length; ) {
    if (await holds(candidates[index])) {
      program = candidates[index];
      candidates = [...candidatesOf(program)];
    } else {
      index++;
    }
  }
  return program;
}

/** A small program for which `holds` is still true. */
export async function shrink(start, holds) {
  let program = start;
  for (;;) {
    const shorter = await sweep(program, withFewerLines, holds);
    const simpler = await sweep(shorter, withSimplerValues, holds);
    if (simpler === program) return program;
    program = simpler;
  }
}
