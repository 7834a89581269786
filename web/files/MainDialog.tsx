import { showDialog } from "../app/dialog";
import { FileList } from "./FileList";

/** Never settles if the user closes it without choosing. */
export function chooseMain(likely: string[], paths: string[]): Promise<string> {
  return new Promise((resolve) =>
    showDialog("Choose the file to run", (close) => (
      <FileList
        groups={[
          ["Main files", likely],
          ["Other files", paths.toSorted()],
        ]}
        onChoose={(path) => {
          close();
          resolve(path);
        }}
      />
    )),
  );
}
