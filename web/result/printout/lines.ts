// Cuts a printout into lines and blocks to draw. It adds and drops no character.

export type Format = "text" | "json";

export interface Line {
  text: string;
  indent: number;
}

/** How far the cutting has come. The last two matter in JSON only. */
export interface Reader {
  at: number;
  depth: number;
  inString: boolean;
}

const longestLine = 1000;
const blockLines = 24;
const blockLength = 1500;
/** Records and their fields start lines; anything deeper stays on its field's line. */
const deepestBreak = 2;

function endOfJsonLine(text: string, reader: Reader, limit: number): number {
  let end = reader.at;
  while (end < limit) {
    const character = text[end++];
    if (reader.inString) {
      if (character === "\\") end++;
      reader.inString = character !== '"';
    } else if (character === '"') {
      reader.inString = true;
    } else if (character === "{" || character === "[") {
      if (++reader.depth <= deepestBreak) break;
    } else if (character === "}" || character === "]") {
      if (reader.depth <= deepestBreak && end - 1 > reader.at) return end - 1;
      reader.depth--;
    } else if (character === "," && reader.depth <= deepestBreak) {
      break;
    }
  }
  return end;
}

function endOfTextLine(text: string, from: number, limit: number): number {
  let end = from;
  while (end < limit && text[end++] !== "\n");
  return end;
}

/** Moves the reader past one block, and hands each of its lines to `take`. */
export function readBlock(
  text: string,
  format: Format,
  reader: Reader,
  take?: (line: Line) => void,
): void {
  const blockEnd = Math.min(reader.at + blockLength, text.length);
  for (let lines = 0; lines < blockLines && reader.at < blockEnd; lines++) {
    const { at, depth, inString } = reader;
    const limit = Math.min(at + longestLine, text.length);
    const end =
      format === "json" ? endOfJsonLine(text, reader, limit) : endOfTextLine(text, at, limit);
    const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    reader.at = splitsCharacter ? end + 1 : end;
    const closes = text[at] === "}" && !inString && depth > 0 && depth <= deepestBreak;
    take?.({
      text: text.slice(at, reader.at),
      indent: closes ? depth - 1 : Math.min(depth, deepestBreak),
    });
  }
}

export function blockStarts(text: string, format: Format): Reader[] {
  const starts: Reader[] = [];
  for (const reader = { at: 0, depth: 0, inString: false }; reader.at < text.length; ) {
    starts.push({ ...reader });
    readBlock(text, format, reader);
  }
  return starts;
}
