import "../graph/controls.css";
import "./sharing.css";
import type { JSX } from "preact";
import { picture } from "../graph/picture";
import { sharingView } from "../selection/views";
import { EnlargeButton } from "../ui/EnlargeButton";
import { lazy } from "../ui/lazy";
import { Figures } from "./Figures";

const Detail = lazy(async () => (await import("./Detail")).Detail);
const TableView = lazy(async () => (await import("../table/TableView")).TableView);

export function SharingTools(): JSX.Element {
  const isInside = sharingView.value === "table";
  return (
    <div class="sharing-tools">
      <button
        type="button"
        class="button small"
        aria-label="Inside the table"
        aria-pressed={isInside}
        onClick={() => {
          sharingView.value = isInside ? "figures" : "table";
        }}
      >
        <span>Inside the table</span> <span>Table</span>
      </button>
      <EnlargeButton />
    </div>
  );
}

export function SharingView(): JSX.Element {
  if (sharingView.value === "table") return <TableView />;
  const taken = picture.value;
  if (!taken?.sharing.dagNodes) return <p class="empty">{taken && "No values to count."}</p>;
  const isOpen = sharingView.value === "detail";
  return (
    <div class="panel-body sharing-body">
      <Figures sharing={taken.sharing} />
      <details
        class="sharing-detail"
        open={isOpen}
        onToggle={(event) => {
          if (event.currentTarget.open !== isOpen)
            sharingView.value = isOpen ? "figures" : "detail";
        }}
      >
        <summary>What is shared most, and how the run got here</summary>
        {isOpen && <Detail mostShared={taken.mostShared} />}
      </details>
    </div>
  );
}
