/** The labs, in the order of the page's switcher. The main file's extension tells which one runs. */
export const labs = {
  records: { title: "Records", extension: ".td" },
  block: { title: "Basic block", extension: ".tac" },
  seldag: { title: "SelectionDAG", extension: ".dag" },
  metadata: { title: "Metadata", extension: ".ll" },
} as const;

export type LabName = keyof typeof labs;

export const labNames = Object.keys(labs) as LabName[];

/** A file with any other extension is TableGen. */
export function labOfFile(path: string): LabName {
  return labNames.find((name) => path.toLowerCase().endsWith(labs[name].extension)) ?? "records";
}

/** The name of the only file of a new document. */
export function mainFileOf(lab: LabName): string {
  return `main${labs[lab].extension}`;
}
