import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../files/IconButton";
import { Icon } from "../ui/Icon";
import { Panel } from "../ui/Panel";

export const showsAllPanels = signal(false);

interface Props {
  name: string;
  detail?: ComponentChildren;
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  /** When it changes, the reader is taken to the top. */
  page: string;
  onClose: () => unknown;
  children: ComponentChildren;
}

/** The frame of whatever stands beside the live panels. */
export function GuidePanel(props: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!body.current?.contains(document.activeElement))
      body.current?.focus({ preventScroll: true });
    body.current?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [props.page]);
  const tools = (
    <span class="guide-tools">
      {props.tools}
      <button
        type="button"
        class="icon-button"
        aria-label="Show all panels"
        title="Show all panels"
        aria-pressed={showsAllPanels.value}
        onClick={() => {
          showsAllPanels.value = !showsAllPanels.value;
        }}
      >
        <Icon path="M2.5 2.5h4.5v4.5h-4.5ZM9 2.5h4.5v4.5H9ZM2.5 9h4.5v4.5h-4.5ZM9 9h4.5v4.5H9Z" />
      </button>
      <IconButton icon="m4 4 8 8m0-8-8 8" label={`Close ${props.name}`} onClick={props.onClose} />
    </span>
  );
  return (
    <Panel name={props.name} detail={props.detail} tools={tools}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="panel-body guide" ref={body} tabIndex={0}>
        {props.children}
      </div>
      {props.footer}
    </Panel>
  );
}
