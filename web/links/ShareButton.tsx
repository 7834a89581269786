import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { shareOrAsk } from "./share";

export function ShareButton(): JSX.Element {
  return (
    <span class="share">
      <button type="button" class="button primary" onClick={shareOrAsk}>
        <Icon name="link" /> Share
      </button>
      <button
        type="button"
        class="button primary"
        aria-label="Embed or present"
        title="Embed or present"
        onClick={async () => (await import("./ShareDialog")).showMoreWays()}
      >
        <Icon name="down" />
      </button>
    </span>
  );
}
