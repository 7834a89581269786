const contextLength = 160;

function lineAround(text, offset) {
  const start = Math.max(text.slice(0, offset).lastIndexOf("\n") + 1, offset - contextLength);
  const line = text.slice(start, offset + contextLength).split("\n")[0];
  return offset >= text.length ? `${line}<end of output>` : line;
}

/** Shows the first line at which two outputs differ, under the record that holds it. */
export function describeDifference(expected, actual) {
  let offset = 0;
  while (offset < expected.length && expected[offset] === actual[offset]) offset++;
  const headings = expected
    .slice(0, offset)
    .match(/^(?:def|class) [^\s<]+(?=.*\n)|"!name":"[^"]*"/gm);
  return [
    ...(headings ? [`  after    ${headings.at(-1)}`] : []),
    `  LLVM:    ${lineAround(expected, offset)}`,
    `  dagfold: ${lineAround(actual, offset)}`,
  ].join("\n");
}
