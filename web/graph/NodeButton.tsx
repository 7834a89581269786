import "./controls.css";
import type { ComponentChildren, JSX } from "preact";
import type { Mention } from "../../wasm";
import { visible } from "./boxes";
import { showNode } from "./picture";

/** A node's text, which leads to the node in the graph. */
export function NodeButton(props: { node: Mention; children?: ComponentChildren }): JSX.Element {
  const { node, children } = props;
  const show = (): void => {
    showNode(node);
    document.querySelector(".panel.graph")?.scrollIntoView({ block: "nearest" });
    // This button may be gone from the next picture, and would take the focus with it.
    document
      .querySelector<HTMLElement>(".stage :is(.canvas, .outline button)")
      ?.focus({ preventScroll: true });
  };
  return (
    <button type="button" class="node-button" data-kind={node.kind} onClick={show}>
      <i class="swatch" title={node.kind} />
      <code>{visible(node.text)}</code>
      {children}
    </button>
  );
}
