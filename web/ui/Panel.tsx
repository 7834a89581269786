import "./panel.css";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  name: string;
  /** Shown beside the name. */
  detail?: ComponentChildren;
  tools?: ComponentChildren;
  /** Whether the content comes from an earlier text. */
  stale?: boolean;
  children: ComponentChildren;
}

export function Panel({ name, detail, tools, stale, children }: Props): JSX.Element {
  return (
    <section class={`panel ${name.toLowerCase()}`} aria-label={name} data-stale={stale}>
      <header>
        <h2>{name}</h2>
        <span class="panel-detail">{detail}</span>
        {stale && (
          <span class="badge" title="From the last text that had something to show here">
            stale
          </span>
        )}
        {tools}
      </header>
      {children}
    </section>
  );
}
