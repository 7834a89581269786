import type { JSX } from "preact";
import { stepSubject } from "../graph/subject";
import { Icon } from "../ui/Icon";
import { selectAll, selection } from "./selection";

/** Names what a panel describes, and leads back to all results. */
export function SelectionChip(): JSX.Element {
  if (!selection.value.item) return <>All results</>;
  return (
    <button type="button" class="chip" title="Show all results" onClick={selectAll}>
      <code>{selection.value.name}</code> <Icon name="close" />
    </button>
  );
}

/** Names what Graph and Sharing picture. */
export function SubjectChip(): JSX.Element {
  return <>{stepSubject.value?.name ?? <SelectionChip />}</>;
}
