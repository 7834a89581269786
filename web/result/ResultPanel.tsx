import "./result.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { RowPage, Summary } from "../../wasm";
import { type Answer, follow } from "../engine/answers";
import { glance } from "../engine/glance";
import { delay, stale } from "../engine/runs";
import { isRecords } from "../labs/looks";
import { count, counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";
import { Footer } from "./Footer";
import type { RowRequest } from "./questions";
import { RowList } from "./RowList";
import { type Mode, mode, modes, rowRequest, scene, setFilter } from "./request";
import { TrailBar } from "./TrailBar";
import { nameIn } from "./trail";

const Printout = lazy(() => import("./printout/Printout").then((module) => module.Printout));

const answered = follow(rowRequest, (remote, request) => remote.rows(request), {
  known: (run, request) => (run.request === request ? run.rows : undefined),
  needsRest: false,
});

const page = computed((): Answer<RowRequest, RowPage> | undefined => {
  const run = glance.value;
  return run?.request === rowRequest.value
    ? { run, query: run.request, value: run.rows }
    : answered.value;
});

const modeNames: Record<Mode, string> = { list: "List", text: "Text", json: "JSON" };

const filterHelp = `Words that must all match a name, a class or a field.
name:ADD   class:Register   field:Size
Size=32   Uses=EFLAGS
is:record   is:class   is:value   is:dump   is:changed`;

function census(summary: Summary, withIncluded: boolean): string {
  const { expressionCount, recordCount, classCount, dumpCount, includedCount } = summary;
  const parts = [
    summary.lineCount && counted(summary.lineCount, "line"),
    expressionCount && counted(expressionCount, "value"),
    recordCount && counted(recordCount, "record"),
    classCount && counted(classCount, "class", "classes"),
    dumpCount && counted(dumpCount, "dump"),
    withIncluded && includedCount && `${count(includedCount)} included`,
  ];
  return parts.filter(Boolean).join(", ");
}

function describe({
  run,
  query: { list, comparison },
  value,
}: Answer<RowRequest, RowPage>): string {
  if (mode.value !== "list") return census(run.summary, true);
  if (comparison) return counted(value.itemCount, "field differs", "fields differ");
  const all = census(run.summary, list.withIncluded);
  return all && (list.filter || list.madeIn) && !list.only
    ? `${count(value.itemCount)} of ${all}`
    : all;
}

function explainEmpty(
  { errorCount, includedCount }: Summary,
  { list, comparison }: RowRequest,
): string {
  const hidesIncluded = includedCount > 0 && !list.withIncluded && !list.only && !list.madeIn;
  if (comparison) return "One of the two is no longer in the result.";
  if (list.filter) return `Nothing${hidesIncluded ? " of your own" : ""} matches “${list.filter}”.`;
  if (list.only) return `${nameIn(list.only)} is no longer in the result.`;
  if (list.madeIn && !isRecords.value) return "No line of the result comes from the cursor's line.";
  if (list.madeIn) return "Put the cursor on a def or defm to see the records that it made.";
  if (errorCount > 0) return "Nothing to show until the errors are fixed.";
  if (hidesIncluded) return "Everything so far comes from included files.";
  if (!isRecords.value) return "The result appears here as you type.";
  return "Values, records and classes appear here as you type.";
}

function Tools(): JSX.Element {
  const help = isRecords.value ? filterHelp : "Words that a line must all hold, or is:changed";
  return (
    <>
      {mode.value === "list" && !scene.value.comparison && (
        <label class="filter" title={help}>
          <Icon name="search" />
          <input
            type="search"
            aria-label={isRecords.value ? "Filter by name, class or field" : "Filter the lines"}
            aria-description={help}
            placeholder="Filter"
            spellcheck={false}
            autocapitalize="off"
            value={scene.value.filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        </label>
      )}
      <span class="result-modes">
        {modes.map((one) => (
          <button
            type="button"
            key={one}
            aria-pressed={mode.value === one}
            onClick={() => {
              mode.value = one;
            }}
          >
            {modeNames[one]}
          </button>
        ))}
      </span>
    </>
  );
}

function List({
  answer: { run, query, value },
}: {
  answer: Answer<RowRequest, RowPage>;
}): JSX.Element {
  const { list, comparison } = query;
  // Another list starts at its top.
  const key = JSON.stringify([list.filter, list.only, list.withIncluded, list.madeIn, comparison]);
  return (
    <>
      <TrailBar />
      {value.rowCount > 0 ? (
        <RowList key={key} page={value} comparison={comparison} />
      ) : (
        <p class="empty">{explainEmpty(run.summary, query)}</p>
      )}
      <Footer run={run} />
    </>
  );
}

export function ResultPanel(): JSX.Element {
  const answer = page.value;
  if (!answer) {
    return (
      <Panel name="Result" tools={<Tools />}>
        <p class="empty">{delay.value ? "No result yet." : ""}</p>
      </Panel>
    );
  }
  return (
    <Panel
      name="Result"
      detail={describe(answer)}
      tools={<Tools />}
      stale={stale.value && !glance.value}
    >
      {answer.run.summary.lineCount > 0 && (
        <p class="result-bar headline">{answer.run.summary.headline}</p>
      )}
      {mode.value === "list" ? <List answer={answer} /> : <Printout key={mode.value} />}
    </Panel>
  );
}
