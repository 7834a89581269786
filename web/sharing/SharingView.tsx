import "./sharing.css";
import type { JSX } from "preact";
import { EnlargeButton } from "../graph/EnlargeButton";
import { picture } from "../graph/picture";
import { sharingView } from "../selection/views";
import { lazy } from "../ui/lazy";
import { Figures } from "./Figures";

const Detail = lazy(async () => (await import("./Detail")).Detail);

export function SharingTools(): JSX.Element {
  return (
    <div class="sharing-tools">
      <EnlargeButton />
    </div>
  );
}

export function SharingView(): JSX.Element {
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
          sharingView.value = event.currentTarget.open ? "detail" : "figures";
        }}
      >
        <summary>What is shared most, and how the run got here</summary>
        {isOpen && <Detail mostShared={taken.mostShared} />}
      </details>
    </div>
  );
}
