import type { JSX } from "preact";
import { folder } from "../files/project";
import { Icon } from "../ui/Icon";
import { share } from "./share";

async function shareOrAsk(): Promise<void> {
  if (folder.value) (await import("./ShareDialog")).askAboutFolder();
  else await share(false);
}

export function ShareButton(): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={shareOrAsk}>
      <Icon name="link" /> Share
    </button>
  );
}
