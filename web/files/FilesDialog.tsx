import type { JSX } from "preact";
import { showDialog } from "../app/dialog";
import { latest } from "../engine/runs";
import { deleteFile, downloadFile, downloadOwnFiles, runFile } from "./actions";
import { FileList } from "./FileList";
import { IconButton } from "./IconButton";
import { downloadIcon, removeIcon, renameIcon, revertIcon, runIcon } from "./icons";
import { pickAndAdd, pickAndOpen } from "./importing";
import { shelf } from "./input";
import { likelyMains } from "./mains";
import { askNewName } from "./NameDialog";
import { packHolding } from "./packs";
import { baseName, normalise } from "./paths";
import { folder, folderFiles, mainFile, ownFiles } from "./project";
import { openTab } from "./tabs";

function RowTools({ path, close }: { path: string; close: () => void }): JSX.Element {
  const name = baseName(path);
  const [isMain, isOwn] = [path === mainFile.value, ownFiles.value.has(path)];
  const isEdit = isOwn && folderFiles.value.has(path);
  const run = (): void => {
    close();
    runFile(path);
  };
  return (
    <>
      {isEdit && <span class="file-tag">edited</span>}
      {isMain && <span class="file-tag main">runs</span>}
      {!isMain && !packHolding(path) && (
        <IconButton icon={runIcon} label={`Run ${name}`} onClick={run} />
      )}
      {isEdit && (
        <IconButton icon={revertIcon} label={`Revert ${name}`} onClick={() => deleteFile(path)} />
      )}
      {isOwn && !isEdit && (
        <IconButton icon={renameIcon} label={`Rename ${name}`} onClick={() => askNewName(path)} />
      )}
      {isOwn && !isEdit && !isMain && (
        <IconButton icon={removeIcon} label={`Delete ${name}`} onClick={() => deleteFile(path)} />
      )}
      <IconButton
        icon={downloadIcon}
        label={`Download ${name}`}
        onClick={() => downloadFile(path)}
      />
    </>
  );
}

function Files({ close }: { close: () => void }): JSX.Element {
  const inFolder = [...folderFiles.value.keys()].sort();
  const folderName = folder.value?.name ?? "";
  const action = (label: string, act: () => unknown): JSX.Element => (
    <button
      type="button"
      class="button small"
      onClick={() => {
        close();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <FileList
        groups={[
          ["Your files", [...ownFiles.value.keys()]],
          ["Read by the run", (latest.value?.files.read ?? []).map(normalise)],
          [`Main files of ${folderName}`, likelyMains(inFolder, folderName)],
          [`Other files of ${folderName}`, inFolder],
          ["Other files of the packs", [...shelf.value.keys()]],
        ]}
        onChoose={(path) => {
          close();
          openTab(path);
        }}
        tools={(path) => <RowTools path={path} close={close} />}
      />
      <footer class="file-actions">
        {action("Open files…", () => pickAndOpen("files"))}
        {action("Open a folder…", () => pickAndOpen("folder"))}
        {action("Add files…", () => pickAndAdd("files"))}
        {action("Add a folder…", () => pickAndAdd("folder"))}
        {ownFiles.value.size > 1 && action("Download all", downloadOwnFiles)}
        <small>You can also drop files or a folder on the page. Nothing leaves your browser.</small>
      </footer>
    </>
  );
}

export function showFiles(): void {
  showDialog("Files", (close) => <Files close={close} />);
}
