import { showDialog } from "../app/dialog";
import { project } from "../files/project";
import { bytes, counted } from "../ui/format";
import { folderFilesInUse } from "./capture";
import { share } from "./share";

/** Anyone who has a link can read all that it holds, so a folder goes in only when asked. */
export function askAboutFolder(): void {
  const { files, folder } = project.value;
  const inUse = folderFilesInUse();
  const size = bytes(inUse.reduce((sum, [, content]) => sum + content.size, 0));
  const own =
    files.length > 0 ? `the ${counted(files.length, "file")} that you edited or added` : "no file";
  showDialog("Share", (close) => {
    const choose = (withFolder: boolean) => (): void => {
      close();
      void share(withFolder);
    };
    return (
      <div class="dialog-body">
        <p>
          Should the link hold files of <b>{folder?.name}</b>? Anyone who has the link can read
          them.
        </p>
        <button type="button" class="choice" onClick={choose(false)}>
          <b>Without the folder</b>
          <small>It holds {own}. Readers open their own copy of the folder.</small>
        </button>
        <button type="button" class="choice" onClick={choose(true)}>
          <b>With the folder's files</b>
          <small>
            It also holds the {counted(inUse.length, "file")} in use, {size} before compression.
          </small>
        </button>
      </div>
    );
  });
}
