import type { JSX } from "preact";
import { shown } from "../engine/runs";
import { pictureIsStale } from "../graph/picture";
import { SubjectChip } from "../selection/SelectionChip";
import { sharingView } from "../selection/views";
import { lazy } from "../ui/lazy";
import { Panel } from "../ui/Panel";

const Tools = lazy(async () => (await import("./SharingView")).SharingTools);
const View = lazy(async () => (await import("./SharingView")).SharingView);

export function SharingPanel(): JSX.Element {
  return (
    <Panel
      name="Sharing"
      detail={sharingView.value === "table" ? "The whole run" : <SubjectChip />}
      tools={shown.value && <Tools />}
      stale={pictureIsStale.value}
    >
      {shown.value && <View />}
    </Panel>
  );
}
