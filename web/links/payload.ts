// The package bundles this file, so it takes no state of the page.
import { defaultMain, isFileName, isMacroName, maxIncludePaths } from "../files/paths";
import type { Slide, TextFile } from "../files/project";
import type { Guide } from "../lessons/guide";
import { type Guard, isFlag, isObject, isText, listOf, optional, shape } from "./guards";
import type { ViewState } from "./viewState";

/** What a link carries. Readers ignore keys that they do not know, so keys can be added. */
export interface Shared {
  /** That of the main file, so that a page which lacks the lab can say so. */
  lab?: string;
  title?: string;
  caption?: string;
  main: string;
  files: TextFile[];
  macros?: string[];
  includePaths?: string[];
  switches?: string[];
  /** It has `files` only when the author asked for that. */
  folder?: { name: string; usesPacks: boolean; files?: TextFile[] };
  /** The version of each pack that the author's run read. */
  packs?: Record<string, unknown>;
  view?: ViewState;
  slides?: Slide[];
  /** Its parts are checked where they are used. */
  guide?: Guide;
}

export const formatVersion = 2;

function textWhere(holds: (text: string) => boolean): Guard<string> {
  return (value): value is string => isText(value) && holds(value);
}

const isName = textWhere(isFileName);
const isSwitches = optional(listOf(isText));
const isFiles = listOf(shape<TextFile>({ name: isName, text: isText }));
const isShared = shape<Shared>({
  lab: optional(isText),
  title: optional(isText),
  caption: optional(isText),
  main: isName,
  files: isFiles,
  macros: optional(listOf(textWhere(isMacroName))),
  includePaths: optional(
    (value): value is string[] => listOf(isName)(value) && value.length <= maxIncludePaths,
  ),
  switches: isSwitches,
  folder: optional(shape({ name: isText, usesPacks: isFlag, files: optional(isFiles) })),
  packs: optional(isObject),
  guide: optional((value): value is Guide => isObject(value)),
  view: optional(isObject),
  slides: optional(
    listOf(
      shape<Slide>({
        main: isName,
        caption: isText,
        view: isObject,
        switches: isSwitches,
        panels: optional(listOf(isText)),
      }),
    ),
  ),
});

/** Reads the payload of any format up to this one. Gives nothing when it is not one. */
export function readPayload(version: number, json: unknown): Shared | undefined {
  if (version === 1) {
    if (!isObject(json) || !isText(json.text)) return undefined;
    return { main: defaultMain, files: [{ name: defaultMain, text: json.text }] };
  }
  if (!isShared(json)) return undefined;
  return json.folder || json.files.some(({ name }) => name === json.main) ? json : undefined;
}
