// All that the editor knows of the language. It arrives after the first result.
import "./assist.css";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { keymap, tooltips } from "@codemirror/view";
import { cards } from "./card";
import { caretKeeping } from "./caret";
import { completion } from "./completion";
import { folding } from "./folding";
import { hints } from "./hints";
import { tipLayer } from "./tips";
import { usage } from "./usage";
import { uses } from "./uses";

const margin = 6;

export const assistance: Extension = [
  tooltips({
    parent: tipLayer,
    tooltipSpace: () => {
      const { clientWidth, clientHeight } = document.documentElement;
      const bottom = visualViewport
        ? visualViewport.offsetTop + visualViewport.height
        : clientHeight;
      return { top: margin, left: margin, right: clientWidth - margin, bottom: bottom - margin };
    },
  }),
  completion,
  usage,
  cards,
  uses,
  hints,
  caretKeeping,
  folding,
  search({ top: true }),
  keymap.of(searchKeymap),
];
