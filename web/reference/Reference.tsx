import "./reference.css";
import groups from "virtual:reference";
import type { JSX } from "preact";
import { labOfFile } from "../../wasm/labs";
import { open } from "../documents/document";
import type { Entry } from "../lessons/lesson";
import { projectFor, showAddress } from "../lessons/opening";
import { Snippet, Words } from "../lessons/Snippet";
import { counted } from "../ui/format";
import { query } from "./query";
import { bringSourceIntoView } from "./showing";

function run({ name, program }: Entry): void {
  if (!open({ project: projectFor(program), label: name })) return;
  showAddress(`reference/${encodeURIComponent(name)}`);
  bringSourceIntoView();
}

/** The entries that have every word. Those that are named for the search come first. */
function search(text: string): typeof groups {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const isNamed = ({ name }: Entry): boolean => [name, name.slice(1)].includes(words.join(" "));
  const named = groups.map((group) => ({ ...group, entries: group.entries.filter(isNamed) }));
  const others = groups.map(({ title, entries }) => ({
    title,
    entries: entries.filter((entry) => {
      const all = `${title} ${entry.form} ${entry.help}`.toLowerCase();
      return !isNamed(entry) && words.every((word) => all.includes(word));
    }),
  }));
  return [...(words.length > 0 ? named : []), ...(words.length > 0 ? others : groups)].filter(
    ({ entries }) => entries.length > 0,
  );
}

function EntryView({ entry }: { entry: Entry }): JSX.Element {
  return (
    <li class="entry">
      <div>
        <h4>{entry.form}</h4>
        <button
          type="button"
          class="button small"
          aria-label={`Run ${entry.form}`}
          onClick={() => run(entry)}
        >
          Run
        </button>
      </div>
      <p>
        <Words text={entry.help} />
      </p>
      <Snippet text={entry.program.text} of={labOfFile(entry.program.main)} />
      <pre class="entry-result">{entry.result}</pre>
    </li>
  );
}

export function Reference(): JSX.Element {
  const found = search(query.value);
  const count = found.reduce((sum, { entries }) => sum + entries.length, 0);
  return (
    <>
      <div class="reference-search">
        <input
          type="search"
          class="input"
          aria-label="Search the reference"
          placeholder="Search operators and statements"
          autocapitalize="off"
          spellcheck={false}
          value={query.value}
          onInput={({ currentTarget }) => {
            query.value = currentTarget.value;
          }}
        />
        <small role="status">{counted(count, "entry", "entries")}</small>
      </div>
      {found.map(({ title, entries }) => (
        <div key={title + entries[0]?.form} class="entries">
          <h3>{title}</h3>
          <ul>
            {entries.map((entry) => (
              <EntryView key={entry.form} entry={entry} />
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
