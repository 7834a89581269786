import { signal } from "@preact/signals";
import { local } from "../documents/storage";

/** A key for each lesson, so that two tabs never write over each other's progress. */
const prefix = "dagfold.lesson.";

function stored(): ReadonlySet<string> {
  const keys = local.keys().filter((key) => key.startsWith(prefix));
  return new Set(keys.map((key) => key.slice(prefix.length)));
}

/** The lessons whose exercise has been passed. */
export const done = signal(stored());
addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(prefix)) done.value = stored();
});

export function markDone(id: string): void {
  local.write(prefix + id, "done");
  done.value = new Set([...done.value, id]);
}

export function forgetProgress(): void {
  for (const id of done.value) local.remove(prefix + id);
  done.value = new Set();
}
