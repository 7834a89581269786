import "./table.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { tableHash, tableSize } from "../selection/views";
import { count, counted } from "../ui/format";
import { Growth, ProbeLengths, Totals } from "./Figures";
import { LookupView } from "./LookupView";
import type { Study } from "./questions";
import { isReplaying, lookupCount, study } from "./study";

interface ChoiceProps<Word extends string> {
  label: string;
  state: Signal<Word>;
  names: Record<Word, string>;
}

function Choice<Word extends string>({ label, state, names }: ChoiceProps<Word>): JSX.Element {
  return (
    <label>
      <span class="muted">{label}</span>
      <select
        value={state.value}
        onChange={(event) => {
          state.value = event.currentTarget.value as Word;
        }}
      >
        {Object.entries<string>(names).map(([word, name]) => (
          <option key={word} value={word}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function verdictOf({ verdict, valueCount, figures }: Study): [string, string] {
  if (verdict === "stopped") {
    const [lookups, probes] = [count(lookupCount(figures)), count(figures.probes)];
    return [
      "Stopped early.",
      `This hash is too slow for this program: the first ${lookups} lookups took ${probes} probes. The figures cover those, and the results were not compared.`,
    ];
  }
  if (verdict === "different")
    return ["Different results.", "No hash should change them, so this is a fault in dagfold."];
  const keys = counted(figures.moments.at(-1)?.size ?? 0, "key");
  return [
    "Same results.",
    `The program ran again on this table: its ${keys}, its ${counted(valueCount, "value")} and its messages equal those of the first run.`,
  ];
}

function Comparison(): JSX.Element {
  return (
    <details>
      <summary>How LLVM’s FoldingSet differs</summary>
      <p class="note">
        This table is <dfn>open-addressed</dfn>: a slot holds a node’s id and its hash, and a key
        whose slot is taken tries the next. Keys are compared only where the hashes are equal, and
        growing reads no node.
      </p>
      <p class="note">
        <code>FoldingSet</code> has <dfn>chained buckets</dfn>: the nodes of a bucket are linked
        through a pointer in each. A collision lengthens one chain and takes no other bucket’s room,
        so it starts with 64 buckets and grows only past two nodes a bucket. It keeps no hashes: by
        default, to compare a node or to move it, it follows the pointer and has the node write out
        its key again. A weak hash slows both kinds of table, and makes neither wrong.
      </p>
    </details>
  );
}

export function TableView(): JSX.Element {
  const now = study.value?.setup && study.value;
  const [verdict, reason] = now ? verdictOf(now) : ["", "Running the program again…"];
  return (
    <div class="panel-body sharing-body table-view" aria-busy={isReplaying.value}>
      <div class="choices">
        <Choice
          label="Hash"
          state={tableHash}
          names={{
            mixing: "Engine’s own",
            sum: "Weak: byte sum",
            kind: "Weaker: kind only",
            constant: "Worst: always 0",
          }}
        />
        <Choice
          label="Size"
          state={tableSize}
          names={{ roomy: "Engine’s own", tiny: "Tiny and crowded" }}
        />
      </div>
      <div class="findings">
        {now && <Totals study={now} />}
        <p class="verdict" role="status" data-verdict={now?.verdict}>
          <b>{verdict}</b> {reason}
        </p>
        {now && <LookupView study={now} />}
        {now && (
          <div class="blocks">
            <ProbeLengths figures={now.figures} />
            <Growth figures={now.figures} />
          </div>
        )}
      </div>
      <Comparison />
    </div>
  );
}
