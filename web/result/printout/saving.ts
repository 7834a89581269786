import { signal } from "@preact/signals";
import { labOfFile } from "../../../wasm/labs";
import { notify } from "../../app/notices";
import { Evaluator, type Run } from "../../engine/evaluator";
import { live } from "../../engine/runs";
import { download } from "../../ui/download";
import type { Format } from "./lines";

export const preparing = signal(false);

/** A large printout gets a worker of its own, so that typing neither waits for it nor ends it. */
async function print(run: Run, format: Format, isLarge: boolean): Promise<Blob> {
  if (!isLarge && live.holds(run.program)) return live.ask((remote) => remote.printoutFile(format));
  const evaluator = new Evaluator();
  try {
    await evaluator.run(run.program);
    const file = await evaluator.ask((remote) => remote.printoutFile(format));
    // A browser that had no room for a blob says so only when it is read.
    await file.slice(-1).arrayBuffer();
    return file;
  } finally {
    evaluator.stop();
  }
}

export async function copyPrintout(run: Run, format: Format): Promise<void> {
  // Safari allows the write only during the click, so the text follows as a promise.
  const text = print(run, format, false).then((file) => new Blob([file], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    notify("Output copied.");
  } catch {
    notify("The browser did not allow copying. Download the output instead.", "trouble");
  }
}

export async function downloadPrintout(run: Run, format: Format, isLarge: boolean): Promise<void> {
  if (preparing.value) return;
  preparing.value = true;
  try {
    const lab = labOfFile(run.program.setup.main);
    download(`${lab}.${format === "json" ? "json" : "txt"}`, await print(run, format, isLarge));
  } catch (error) {
    notify(`The output could not be made: ${(error as Error).message}`, "trouble");
  } finally {
    preparing.value = false;
  }
}
