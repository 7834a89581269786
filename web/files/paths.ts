/** "a/b" for "a/b/c.td", and "" for "c.td". */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function join(folder: string, path: string): string {
  return folder ? `${folder}/${path}` : path;
}

/** "a/b", then "a", for "a/b/c.td". */
export function foldersAbove(path: string): string[] {
  const folders = [];
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

/** Resolves "." and "..". A path that leaves the root keeps its "/" or "..", so it names no file. */
export function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + parts.join("/");
}

export const defaultMain = "main.td";
export const maxIncludePaths = 100;
export const maxPathLength = 500;

export function isMacroName(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}

/** Whether a file can have this name: it lies inside the root, and has one spelling. */
export function isFileName(path: string): boolean {
  const isPlain = path.length <= maxPathLength && !/^(\/|\.\.(\/|$)|$)|\p{Cc}/u.test(path);
  return isPlain && normalise(path) === path;
}
