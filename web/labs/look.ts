import type { Patterns } from "../editor/language";
import type { Example } from "../examples/catalogue";

/** What the page knows of a lab besides Records. It is the default export of `NAME/index.ts`. */
export interface LabLook {
  colours: Patterns;
  lineComment: string;
  /** Shown in an empty editor. */
  placeholder?: string;
  /** In the order of the menu. The first opens when the lab is first chosen. */
  examples: [Example, ...Example[]];
}
