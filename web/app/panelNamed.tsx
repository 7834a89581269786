import type { FunctionComponent, JSX } from "preact";
import { panels } from "../embed/panels";
import { WhyPanel } from "../why/WhyPanel";

const byName = new Map<string, FunctionComponent>([...Object.entries(panels), ["Why", WhyPanel]]);

/** The panel that a lesson or a slide names. */
export function panelNamed(name: string): JSX.Element {
  const Named = byName.get(name) ?? panels.Result;
  return <Named key={name} />;
}
