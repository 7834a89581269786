import { engine } from "../../engine/instance";
import { blockStarts, type Format, type Line, type Reader, readBlock } from "./lines";

export interface BlockRequest {
  format: Format;
  first: number;
  count: number;
}

export interface BlockPage {
  /** Why nothing can be printed, or empty. */
  refusal: string;
  /** The size of what is on show. */
  bytes: number;
  isCut: boolean;
  blockCount: number;
  first: number;
  blocks: Line[][];
}

/** Printing this much takes a few tens of milliseconds, which each edit pays while it is on show. */
const shownBytes = 8_000_000;

interface Held extends Pick<BlockPage, "refusal" | "bytes" | "isCut"> {
  format: Format;
  text: string;
  starts: Reader[];
}

let held: Held | undefined;

export function forgetPrintout(): void {
  held = undefined;
}

function printStart(format: Format): Held {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [text, bytes] = ["", 0];
  const refusal = engine.printout(format === "json", (chunk) => {
    text += decoder.decode(chunk.subarray(0, shownBytes - bytes), { stream: true });
    bytes += chunk.length;
    return bytes <= shownBytes;
  });
  const isCut = bytes > shownBytes;
  return {
    format,
    refusal,
    bytes: Math.min(bytes, shownBytes),
    isCut,
    text,
    starts: blockStarts(text, format),
  };
}

export function printoutBlocks({ format, first, count }: BlockRequest): BlockPage {
  if (held?.format !== format) held = printStart(format);
  const { refusal, bytes, isCut, text, starts } = held;
  const blocks = starts.slice(first, first + count).map((start) => {
    const lines: Line[] = [];
    readBlock(text, format, { ...start }, (line) => lines.push(line));
    return lines;
  });
  return { refusal, bytes, isCut, blockCount: starts.length, first, blocks };
}

/** The whole printout. The browser holds its parts, so it need not fit in the engine's memory. */
export function printoutFile(format: Format): Blob {
  const parts: Blob[] = [];
  engine.printout(
    format === "json",
    (chunk) => parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>])) > 0,
  );
  return new Blob(parts, { type: format === "json" ? "application/json" : "text/plain" });
}
