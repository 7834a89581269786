import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts `dagfold serve`. `stop` sends SIGTERM, and waits for the end. */
export async function startServer(command) {
  const child = spawn(command, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  const [url] = /http:\S+/.exec(line) ?? [];
  if (!url) throw new Error(`dagfold serve gave no address, but: ${line}`);
  return { url, stop: () => child.kill() && ended };
}
