// Compares outputs of gigabytes without holding them.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { describeDifference } from "../support/difference.js";

const blockLength = 1 << 16;

/** Runs a command, and gives its status, the hash of its output and the start of its errors. */
export async function digest([program, ...args]) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  const hash = createHash("sha1");
  let stderr = "";
  child.stdout.on("data", (chunk) => hash.update(chunk));
  child.stderr.on("data", (chunk) => {
    if (stderr.length < blockLength) stderr += chunk;
  });
  const [status, signal] = await once(child, "close");
  return { status: status ?? signal, hash: hash.digest("hex"), stderr };
}

async function* blocksOf([program, ...args]) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    let pending = "";
    for await (const chunk of child.stdout.setEncoding("latin1")) {
      pending += chunk;
      for (; pending.length >= blockLength; pending = pending.slice(blockLength)) {
        yield pending.slice(0, blockLength);
      }
    }
    yield pending;
  } finally {
    child.kill();
  }
}

/** Runs two commands side by side, and describes the first place where their outputs differ. */
export async function firstDifference(expectedCommand, actualCommand) {
  const streams = [expectedCommand, actualCommand].map(blocksOf);
  const nextBlocks = () =>
    Promise.all(streams.map(async (stream) => (await stream.next()).value ?? ""));
  let before = "";
  let blocks = await nextBlocks();
  while (blocks[0] && blocks[0] === blocks[1]) {
    before = blocks[0];
    blocks = await nextBlocks();
  }
  const after = await nextBlocks();
  await Promise.all(streams.map((stream) => stream.return()));
  return describeDifference(...blocks.map((block, side) => before + block + after[side]));
}
