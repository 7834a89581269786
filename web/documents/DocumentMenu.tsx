import "./menu.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { labOfFile, labs, mainFileOf } from "../../wasm/labs";
import { examplesOfLab } from "../labs/looks";
import { Icon } from "../ui/Icon";
import { type Draft, deleteDraft, listDrafts } from "./drafts";
import { openDraft, openExample } from "./opening";

const menuId = "documents";
const closesMenu = { type: "button", popovertarget: menuId, popovertargetaction: "hide" } as const;

/** Failing a real name, the last line with a word in it: drafts of one example all start alike. */
function nameOf({ project: { title, main, files, folder } }: Draft): string {
  if (title) return title;
  if (folder) return `${folder.name}/${main}`;
  if (main !== mainFileOf(labOfFile(main))) return main;
  const text = files.find(({ name }) => name === main)?.text ?? "";
  const lines = text.slice(-2000).split("\n");
  return lines.findLast((line) => /\w/.test(line))?.trim() ?? "Blank draft";
}

function DraftEntry({ draft, onDelete }: { draft: Draft; onDelete: () => void }): JSX.Element {
  const name = nameOf(draft);
  const time = new Date(draft.savedAt).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button {...closesMenu} class="menu-entry" onClick={() => openDraft(draft)}>
        <code>{name}</code>
        <small>
          {labs[labOfFile(draft.project.main)].title} · {time}
        </small>
      </button>
      <button type="button" class="icon-button" aria-label="Delete draft" onClick={onDelete}>
        <Icon name="close" />
      </button>
    </li>
  );
}

export function DocumentMenu(): JSX.Element {
  const drafts = useSignal<Draft[]>([]);
  const refresh = (): void => {
    drafts.value = listDrafts();
  };
  const remove = async (draft: Draft): Promise<void> => {
    if (!confirm("Delete this draft for good?")) return;
    deleteDraft(draft.id);
    refresh();
    const id = draft.project.folder?.id;
    if (id !== undefined) await (await import("./folders")).forgetUnusedFolder(id);
  };
  return (
    <>
      <button type="button" class="button" popovertarget={menuId} onClick={refresh}>
        Examples <Icon name="down" />
      </button>
      <nav id={menuId} class="menu" popover="auto" aria-label="Examples and drafts">
        <h2>Examples</h2>
        <ul aria-label="Examples">
          {examplesOfLab.value.map((example) => (
            <li key={example.id}>
              <button {...closesMenu} class="menu-entry" onClick={() => openExample(example)}>
                <span>{example.title}</span>
                <small>{example.about}</small>
              </button>
            </li>
          ))}
        </ul>
        {drafts.value.length > 0 && (
          <>
            <h2>Your drafts</h2>
            <ul aria-label="Drafts">
              {drafts.value.map((draft) => (
                <DraftEntry key={draft.id} draft={draft} onDelete={() => remove(draft)} />
              ))}
            </ul>
          </>
        )}
        <a class="menu-foot" href="licenses/NOTICES.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </nav>
    </>
  );
}
