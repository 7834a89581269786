import type { JSX } from "preact";
import { showDialog } from "../app/dialog";
import { project } from "../files/project";
import { bytes, counted } from "../ui/format";
import { folderFilesInUse } from "./capture";
import { explainFailure, makeAddress, saveLinkAsFile } from "./send";

type Choice = [title: string, about: string, act: () => unknown];

function showChoices(title: string, choices: Choice[], question?: JSX.Element): void {
  showDialog(title, (close) => (
    <div class="dialog-body">
      {question}
      {choices.map(([name, about, act]) => (
        <button
          key={name}
          type="button"
          class="choice"
          onClick={() => {
            close();
            act();
          }}
        >
          <b>{name}</b>
          <small>{about}</small>
        </button>
      ))}
    </div>
  ));
}

/** Anyone who has a link can read all that it holds, so a folder goes in only when asked. */
export function askAboutFolder(then: (withFolder: boolean) => unknown): void {
  const { files, folder } = project.value;
  if (!folder) return void then(false);
  const inUse = folderFilesInUse();
  const size = bytes(inUse.reduce((sum, [, content]) => sum + content.size, 0));
  const own =
    files.length > 0 ? `the ${counted(files.length, "file")} that you edited or added` : "no file";
  showChoices(
    "Share",
    [
      [
        "Without the folder",
        `It holds ${own}. Readers open their own copy of the folder.`,
        () => then(false),
      ],
      [
        "With the folder's files",
        `It also holds the ${counted(inUse.length, "file")} in use, ${size} before compression.`,
        () => then(true),
      ],
    ],
    <p>
      Should the link hold files of <b>{folder.name}</b>? Anyone who has the link can read them.
    </p>,
  );
}

async function embed(withFolder: boolean): Promise<void> {
  const { showSnippet } = await import("../embed/EmbedDialog");
  await makeAddress(withFolder).then(showSnippet, explainFailure);
}

export function showMoreWays(): void {
  showChoices("More ways to share", [
    [
      "Embed",
      "A compact, editable frame for a course page, a slide or a blog.",
      () => askAboutFolder(embed),
    ],
    [
      "Present",
      "Captioned slides in large type, in one link, with a QR code for the room.",
      async () => (await import("../slides/SlidesDialog")).showSlides(),
    ],
    [
      "Save as a file",
      "All that a link holds. Drop the file on this page to open it.",
      () => askAboutFolder(saveLinkAsFile),
    ],
  ]);
}
