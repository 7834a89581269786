import "./footer.css";
import type { JSX } from "preact";
import { GlyphButton } from "../ui/GlyphButton";
import { visible } from "./boxes";
import { nodesOf } from "./drawing";
import type { Drawn } from "./drawn";
import { look, maxWidth, moveTo, noFocus, viewpoint } from "./viewpoint";
import { hiddenNodesNote, markNames, pageNote, pendingName } from "./wording";

function Action(props: { text: string; off?: boolean; onClick: () => void }): JSX.Element {
  const { text, off, onClick } = props;
  return (
    <button type="button" class="action" aria-disabled={off} onClick={off ? undefined : onClick}>
      {text}
    </button>
  );
}

/** Says which part of the graph is drawn, and moves or widens it. */
export function Whereabouts({ drawn: { picture, drawing } }: { drawn: Drawn }): JSX.Element | null {
  const { width, pages, collapsed } = viewpoint.value;
  const { focus, graph, query } = picture;
  const { first, count, total } = graph.page;
  const [hidden, page] = [hiddenNodesNote(picture, drawing.asTree), pageNote(picture)];
  if (!hidden && !page && !focus.key && width + collapsed.length === 0) return null;
  return (
    <nav class="whereabouts" aria-label="The part that is drawn">
      {focus.key !== 0 && (
        <span>
          Around <code>{visible(focus.text)}</code>
          {query.focus.item && <Action text="Back to the top" onClick={() => moveTo(noFocus)} />}
        </span>
      )}
      <span>
        <output>{hidden || "All nodes are drawn"}</output>
        <Action text="More" off={width === maxWidth} onClick={() => look({ width: width + 1 })} />
        <Action text="Fewer" off={width === 0} onClick={() => look({ width: width - 1 })} />
        {collapsed.length > 0 && (
          <Action text="Expand all" onClick={() => look({ collapsed: [] })} />
        )}
      </span>
      {page && (
        <span class="pager">
          <GlyphButton
            glyph="previous"
            label="Earlier"
            off={first === 0}
            onClick={() => look({ pages: pages.filter((start) => start < first) })}
          />
          {page}
          <GlyphButton
            glyph="next"
            label="Later"
            off={first + count === total}
            onClick={() => look({ pages: [...pages, first + count] })}
          />
        </span>
      )}
    </nav>
  );
}

export function Legend({ drawn: { drawing } }: { drawn: Drawn }): JSX.Element {
  const parts = nodesOf(drawing);
  const present = (what: "kind" | "mark"): string[] =>
    [...new Set(parts.map(({ node }) => node[what]))].filter(Boolean).sort();
  return (
    <footer class="legend">
      {present("kind").map((kind) => (
        <span key={kind} data-kind={kind}>
          <i class="swatch" /> {kind}
        </span>
      ))}
      {parts.some(({ shared }) => shared) &&
        (drawing.asTree ? (
          <span>
            <i class="key-copy" /> a copy of a shared node
          </span>
        ) : (
          <span>
            <i class="key-shared">×n</i> used n times, stored once
          </span>
        ))}
      {parts.some(({ node }) => node.pending) && (
        <span>
          <i class="key-pending" /> {pendingName()}
        </span>
      )}
      {drawing.parts.some((part) => part.type === "wire" && part.role === "back") && (
        <span>
          <i class="key-back" /> closes a cycle
        </span>
      )}
      {present("mark").map((mark) => (
        <span key={mark} data-mark={mark}>
          <i class="key-mark" /> {markNames[mark]}
        </span>
      ))}
    </footer>
  );
}
