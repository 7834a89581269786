import "./card.css";
import type { JSX } from "preact";
import type { Picture, User } from "../../wasm";
import { selection } from "../selection/selection";
import { findInTable } from "../table/seek";
import { count, counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { visible } from "./boxes";
import { NodeButton } from "./NodeButton";
import { Producers } from "./Producers";
import { stepSubject } from "./subject";
import { look, moveTo, toggleCollapsed, viewpoint } from "./viewpoint";
import { pendingName } from "./wording";

function UserLine({ user: { node, root, position, edgeLabel } }: { user: User }): JSX.Element {
  if (node.key) {
    return (
      <NodeButton node={node}>
        <small>{edgeLabel ? visible(edgeLabel) : `child ${count(position)}`}</small>
      </NodeButton>
    );
  }
  const name = root.field ? `${root.title}.${root.field}` : root.title;
  const select = (): void => {
    selection.value = { item: root.item, field: root.field, name };
  };
  return (
    <button type="button" class="node-button" disabled={!!stepSubject.value} onClick={select}>
      <code>{visible(name)}</code>
      <small>{root.field ? "field" : "result"}</small>
    </button>
  );
}

/** The chosen node: what it is, who uses it, and what can be done with it. */
export function NodeCard({ picture }: { picture: Picture }): JSX.Element | null {
  const { chosen, users, focus, graph } = picture;
  const node = graph.nodes.find(({ key }) => key === chosen.key);
  if (!node) return null;
  const isCollapsed = viewpoint.value.collapsed.includes(node.key);
  const close = (): void => {
    document
      .querySelector<HTMLElement>(".stage :is(.canvas, .outline [aria-pressed=true])")
      ?.focus();
    look({ chosen: 0 });
  };
  return (
    <aside class="node-card" aria-label="Selected node" data-kind={node.kind}>
      <header>
        <i class="swatch" />
        <span>
          <b>{node.kind}</b> {node.pending && <small class="muted">{pendingName()} </small>}
          <code class="node-text">{visible(chosen.text)}</code>
        </span>
        <button type="button" class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <div class="node-actions">
        {node.childCount > 0 && (
          <button type="button" class="button small" onClick={() => toggleCollapsed(node.key)}>
            {isCollapsed ? "Expand" : "Collapse"}
          </button>
        )}
        <button
          type="button"
          class="button small"
          aria-disabled={focus.key === node.key}
          onClick={() => moveTo(chosen.path, chosen.key)}
        >
          Draw from here
        </button>
        <button type="button" class="button small" onClick={() => findInTable(chosen.id)}>
          Find in the table
        </button>
      </div>
      <Producers />
      <h3>{counted(chosen.uses, "use")}</h3>
      <ul aria-label="Users">
        {users.map((user, index) => (
          <li key={index}>
            <UserLine user={user} />
          </li>
        ))}
      </ul>
      {chosen.uses > users.length && (
        <p class="muted">and {count(chosen.uses - users.length)} more</p>
      )}
    </aside>
  );
}
