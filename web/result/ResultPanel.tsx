import "./result.css";
import type { JSX } from "preact";
import type { Summary } from "../../wasm";
import { follow } from "../engine/answers";
import { delay, stale } from "../engine/runs";
import { count, counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Panel } from "../ui/Panel";
import { RowList } from "./RowList";
import { listQuery, rowRequest, setFilter } from "./request";

const page = follow(rowRequest, (remote, request) => remote.rows(request), {
  known: (run, request) => (run.request === request ? run.rows : undefined),
});

function census({ expressionCount, recordCount, classCount }: Summary): string {
  const parts = [
    expressionCount && counted(expressionCount, "value"),
    recordCount && counted(recordCount, "record"),
    classCount && counted(classCount, "class", "classes"),
  ];
  return parts.filter(Boolean).join(", ");
}

function explainEmpty(summary: Summary, filter: string): string {
  if (filter) return `No name or class contains “${filter}”.`;
  if (summary.errorCount > 0) return "Nothing to show until the errors are fixed.";
  return "Values, records and classes appear here as you type.";
}

function Filter(): JSX.Element {
  return (
    <label class="filter">
      <Icon name="search" />
      <input
        type="search"
        aria-label="Filter by name or class"
        placeholder="Filter"
        spellcheck={false}
        value={listQuery.value.filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
    </label>
  );
}

export function ResultPanel(): JSX.Element {
  if (!page.value) {
    return (
      <Panel name="Result" tools={<Filter />}>
        <p class="empty">{delay.value ? "No result yet." : ""}</p>
      </Panel>
    );
  }
  const { run, query, value } = page.value;
  const { filter } = query.list;
  const matches = filter ? `${count(value.itemCount)} of ` : "";
  const detail = census(run.summary) && matches + census(run.summary);
  return (
    <Panel name="Result" detail={detail} tools={<Filter />} stale={stale.value}>
      {value.rowCount > 0 ? (
        // Another filter makes another list, which starts at its top.
        <RowList key={filter} page={value} />
      ) : (
        <p class="empty">{explainEmpty(run.summary, filter)}</p>
      )}
    </Panel>
  );
}
