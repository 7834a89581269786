import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../app/notices";
import { GlyphButton } from "../ui/GlyphButton";
import { drawn } from "./drawn";
import { subject } from "./subject";

const menuId = "graph-export";
const formats = {
  svg: "The drawing, for slides and papers",
  png: "The drawing, as pixels",
  dot: "Every distinct node, for Graphviz",
};

async function save(format: keyof typeof formats): Promise<void> {
  try {
    const { exportGraph } = await import("./export");
    if (drawn.value) await exportGraph(drawn.value, format);
  } catch (error) {
    notify(`The graph could not be exported: ${(error as Error).message}.`, "trouble");
  }
}

export function ExportMenu(): JSX.Element {
  const menu = useRef<HTMLUListElement>(null);
  const placeMenu = ({ currentTarget }: MouseEvent): void => {
    const { right, bottom } = (currentTarget as Element).getBoundingClientRect();
    menu.current?.style.setProperty("inset", `${bottom + scrollY + 4}px auto auto ${right}px`);
  };
  return (
    <>
      <GlyphButton
        glyph="save"
        label="Export the graph"
        popovertarget={menuId}
        onClick={placeMenu}
      />
      <ul ref={menu} id={menuId} class="export-menu" popover="auto" aria-label="Formats">
        {(["svg", "png", "dot"] as const).map((format) => (
          <li key={format}>
            <button
              type="button"
              popovertarget={menuId}
              popovertargetaction="hide"
              disabled={!drawn.value || (format === "dot" && !subject.value.dot)}
              onClick={() => save(format)}
            >
              <b>{format.toUpperCase()}</b> <span class="muted">{formats[format]}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
