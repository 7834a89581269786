import "./sharing.css";
import type { JSX } from "preact";
import { shown } from "../engine/runs";
import { SelectionChip } from "../selection/SelectionChip";
import { picture, pictureIsStale } from "../selection/selection";
import { Panel } from "../ui/Panel";
import { Figures } from "./Figures";
import { Pools } from "./Pools";

export function SharingPanel(): JSX.Element {
  const sharing = picture.value?.sharing;
  return (
    <Panel name="Sharing" detail={<SelectionChip />} stale={pictureIsStale.value}>
      {sharing && sharing.dagNodes > 0 ? (
        <div class="panel-body sharing-body">
          <Figures sharing={sharing} />
          <Pools pools={shown.value?.pools ?? []} />
        </div>
      ) : (
        <p class="empty">{sharing && "No values to count."}</p>
      )}
    </Panel>
  );
}
