import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { count } from "../ui/format";
import { baseName, folderOf } from "./paths";

interface Props {
  /** A file is listed in the first group that has it. */
  groups: [title: string, paths: string[]][];
  onChoose: (path: string) => void;
  /** What stands at the end of a file's row. */
  tools?: (path: string) => ComponentChildren;
}

const rowsPerGroup = 60;

/** Those that have every word in their path, the ones whose name starts with the last word first. */
function search(paths: string[], query: string): string[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = paths.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
  const rank = (path: string): number =>
    Number(
      !baseName(path)
        .toLowerCase()
        .startsWith(words.at(-1) ?? ""),
    );
  return found.sort((a, b) => rank(a) - rank(b));
}

export function FileList({ groups, onChoose, tools }: Props): JSX.Element {
  const query = useSignal("");
  const listed = new Set<string>();
  const found = groups
    .map(([title, paths]) => {
      const fresh = paths.filter((path) => !listed.has(path) && listed.add(path));
      return [title, search(fresh, query.value)] as const;
    })
    .filter(([, paths]) => paths.length > 0);
  const first = found[0]?.[1][0];
  return (
    <>
      <form
        class="file-search"
        onSubmit={(event) => {
          event.preventDefault();
          if (first !== undefined) onChoose(first);
        }}
      >
        <input
          type="search"
          class="input"
          aria-label="Find a file"
          placeholder="Find a file"
          spellcheck={false}
          autocapitalize="off"
          autofocus
          onInput={(event) => {
            query.value = event.currentTarget.value;
          }}
        />
      </form>
      <div class="file-list">
        {found.map(([title, paths]) => (
          <section key={title}>
            <h3>
              {title} · {count(paths.length)}
            </h3>
            <ul aria-label={title}>
              {paths.slice(0, rowsPerGroup).map((path) => (
                <li key={path}>
                  <button
                    type="button"
                    class="file-entry"
                    aria-label={path}
                    onClick={() => onChoose(path)}
                  >
                    <code>{baseName(path)}</code> <span class="file-folder">{folderOf(path)}</span>
                  </button>
                  {tools?.(path)}
                </li>
              ))}
            </ul>
            {paths.length > rowsPerGroup && (
              <small>and {count(paths.length - rowsPerGroup)} more; type a name to find them</small>
            )}
          </section>
        ))}
        {first === undefined && <p class="empty">No file has “{query}” in its path.</p>}
      </div>
    </>
  );
}
