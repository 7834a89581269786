import { computed } from "@preact/signals";
import type { Made } from "../../wasm";
import { cursor } from "../editor/marks";
import { afterPaint, follow } from "../engine/answers";
import { stale } from "../engine/runs";
import { mode, rowRequest } from "./request";

const query = computed(() => ({ request: rowRequest.value, at: cursor.value, mode: mode.value }));

const answer = follow<typeof query.value, { made?: Made }>(
  query,
  async (remote, { request, at }) => ({
    made: await remote.made(request, at),
  }),
  {
    // In a stale result, the cursor's offset belongs to another text.
    known: ({ summary }, asked) =>
      asked.mode !== "list" ||
      asked.request.comparison ||
      stale.peek() ||
      summary.recordCount + summary.includedCount + summary.classCount + summary.lineCount === 0
        ? {}
        : undefined,
    pace: afterPaint,
  },
);

/** The `def`, `defm` or line at the editor's cursor, with what it made. */
export const made = computed((): Made | undefined => {
  const found = answer.value?.value.made;
  return found?.keyword && !stale.value ? found : undefined;
});
