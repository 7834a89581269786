import "./printout.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Code } from "../../editor/Code";
import { follow } from "../../engine/answers";
import type { Run } from "../../engine/evaluator";
import { shown } from "../../engine/runs";
import { switches } from "../../files/project";
import { isRecords, lab } from "../../labs/looks";
import { bytes } from "../../ui/format";
import { mode } from "../request";
import { useVirtualRows } from "../useVirtualRows";
import type { Format, Line } from "./lines";
import type { BlockPage, BlockRequest } from "./questions";
import { copyPrintout, downloadPrintout, preparing } from "./saving";

/** What makes the command print this. */
function flagsFor(format: Format): string {
  const action = { text: isRecords.value ? ["--print-records"] : [], json: ["--dump-json"] }[
    format
  ];
  const choices = isRecords.value ? [] : [`lab ${lab.value}`, ...switches.value];
  return [...choices.map((choice) => `--${choice}`), ...action].join(" ");
}

/** Blocks fetched beyond each end of what is on screen. */
const margin = 3;

const first = signal(0);
const end = signal(2 * margin);
const request = computed((): BlockRequest | undefined =>
  mode.value === "list"
    ? undefined
    : { format: mode.value, first: first.value, count: end.value - first.value },
);

const nothing: BlockPage = {
  refusal: "",
  bytes: 0,
  isCut: false,
  blockCount: 0,
  first: 0,
  blocks: [],
};

/** A long printout keeps the worker from the next edit, so it waits for a pause in typing. */
const longBytes = 500_000;
const pauseMs = 400;
let lastBytes = 0;
let lastRun: Run | undefined;

async function pace(): Promise<void> {
  while (lastRun !== shown.peek()) {
    lastRun = shown.peek();
    if (lastBytes > longBytes) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

const answer = follow(
  request,
  async (remote, asked) => {
    const page = asked ? await remote.printoutBlocks(asked) : nothing;
    lastBytes = page.bytes;
    return page;
  },
  { known: (_, asked) => (asked ? undefined : nothing), pace },
);

function LineView({ line: { text, indent }, format }: { line: Line; format: Format }): JSX.Element {
  const key = (format === "json" && /^"(?:[^"\\]|\\.)*"(?=:)/.exec(text)?.[0]) || "";
  return (
    <span style={{ "--indent": indent }}>
      {key && <span class={indent === 1 ? "token-keyword" : undefined}>{key}</span>}
      <Code text={text.slice(key.length)} of={format === "json" ? "records" : undefined} />
    </span>
  );
}

function Blocks({ page, format }: { page: BlockPage; format: Format }): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualRows(scroller, {
    count: page.blockCount,
    rowPixels: 480,
    overscan: 0,
  });
  const visible = virtualizer.getVirtualItems();
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  useLayoutEffect(() => {
    first.value = Math.max(startIndex - margin, 0);
    end.value = endIndex + 1 + margin;
  }, [startIndex, endIndex]);
  return (
    <article
      class="panel-body printout"
      ref={scroller}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it
      tabIndex={0}
      aria-label={`Output of ${flagsFor(format)}`}
    >
      <div style={{ height: `${virtualizer.getTotalSize()}px` }}>
        {visible.map(({ index, start }) => {
          const lines = page.blocks[index - page.first];
          return (
            lines && (
              <pre
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                style={{ top: `${start}px` }}
              >
                {lines.map((line, number) => (
                  <LineView key={number} line={line} format={format} />
                ))}
              </pre>
            )
          );
        })}
      </div>
    </article>
  );
}

function caveat({ summary }: Run, page: BlockPage): string {
  if (summary.errorCount > 0)
    return "With these errors the command prints nothing. This is what is sound.";
  if (page.isCut) return `This is the first ${bytes(page.bytes)}. The download has it all.`;
  return summary.expressionCount > 0 ? "Bare expressions are no part of this output." : "";
}

/** What the command prints, a screen at a time. */
export function Printout(): JSX.Element {
  const { run, query, value: page = nothing } = answer.value ?? {};
  if (!run || query?.format !== mode.value) return <p class="empty" />;
  const { format } = query;
  if (page.refusal) {
    return (
      <p class="empty">Not printed: {page.refusal}. The List view names each shared part once.</p>
    );
  }
  const note = caveat(run, page);
  return (
    <>
      {note && <p class="result-bar muted">{note}</p>}
      <Blocks page={page} format={format} />
      <footer class="result-footer">
        <span class="printout-size">
          <code>{flagsFor(format)}</code>
          {!page.isCut && `, ${bytes(page.bytes)}`}
        </span>
        <button
          type="button"
          class="row-action"
          disabled={page.isCut}
          title={page.isCut ? "Too large for the clipboard" : undefined}
          onClick={() => copyPrintout(run, format)}
        >
          Copy
        </button>
        <button
          type="button"
          class="row-action"
          aria-disabled={preparing.value}
          onClick={() => downloadPrintout(run, format, page.isCut)}
        >
          {preparing.value ? "Preparing…" : "Download"}
        </button>
      </footer>
    </>
  );
}
