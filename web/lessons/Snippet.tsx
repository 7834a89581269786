import type { JSX } from "preact";
import type { LabName } from "../../wasm/labs";
import { Code } from "../editor/Code";
import { loadLook } from "../labs/looks";

export function Snippet({ text, of }: { text: string; of?: LabName }): JSX.Element {
  if (of) void loadLook(of).catch(() => {});
  return (
    <pre class="snippet">
      <Code text={text.trimEnd()} of={of} />
    </pre>
  );
}

/** Text with code in backticks. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>;
}
