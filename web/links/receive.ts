import { effect } from "@preact/signals";
import { notify } from "../app/notices";
import { open, opened } from "../documents/document";
import { type PackName, packs, packTitles } from "../files/packs";
import { newId, withFiles } from "../files/project";
import { section } from "../lessons/Entrance";
import { decodeLink, LinkError } from "./codec";
import type { Shared } from "./payload";

/** Says so when a pack arrives whose version is not the author's. */
function watchVersions(expected: Record<string, unknown>): void {
  const document = opened.peek();
  const unchecked = new Set(Object.keys(packTitles) as PackName[]);
  effect(function (this: { dispose(): void }) {
    if (opened.value !== document) return this.dispose();
    for (const name of unchecked) {
      const [pack, version] = [packs.value[name], expected[name]];
      if (pack?.status !== "ready" || typeof version !== "string") continue;
      unchecked.delete(name);
      const versions = `${packTitles[name]} ${version}, and this page has ${pack.version}`;
      if (version !== pack.version)
        notify(`This link was made with ${versions}. The results may differ.`, "trouble");
    }
  });
}

function openShared(shared: Shared): boolean {
  const { title = "", caption = "", main, slides, macros = [], includePaths = [] } = shared;
  const { switches } = shared;
  const files = withFiles([], shared.files);
  const { name, usesPacks, files: held = [] } = shared.folder ?? { name: "", usesPacks: true };
  const folder = shared.folder && { id: newId(), name, usesPacks };
  const isOpen = open({
    project: {
      title,
      caption,
      main,
      files,
      macros,
      includePaths,
      switches,
      folder,
      guide: shared.guide,
      slides,
    },
    label: "Shared link",
    folderFiles: new Map(held.map((file) => [file.name, new Blob([file.text])])),
    view: shared.view,
  });
  // The link's own guide must not stay hidden behind Learn.
  if (isOpen && shared.guide) section.value = undefined;
  if (isOpen && shared.packs) watchVersions(shared.packs);
  return isOpen;
}

/** Takes the part after the "#". False when it is not opened. */
export async function openLink(fragment: string): Promise<boolean> {
  if (/^(lessons?|lecture|reference|gallery|homework)(\/|$)/.test(fragment))
    return (await import("../lessons/routes")).follow(fragment);
  try {
    return openShared(await decodeLink(fragment));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(error.message, "trouble");
    return false;
  }
}
