import type { Requirement } from "../../wasm";

interface Kind {
  /** What a teacher picks. */
  name: string;
  /** What a student reads, with code in backticks. */
  sentence: (requirement: Requirement) => string;
  /** The labels of its boxes. `of` says what stands for an empty one. */
  of?: string;
  text?: string;
  /** Whether an empty text is taken from the solution. */
  isMeasured?: boolean;
}

const within = ({ of }: Requirement): string => (of ? ` for \`${of}\`` : "");
const counting = { of: "all results", text: "Nodes", isMeasured: true };

/** How the page words the kinds of requirement. core/homework judges them. */
export const kinds: Partial<Record<string, Kind>> = {
  value: {
    name: "A value",
    sentence: ({ of, text }) => `${of ? `\`${of}\`` : "The last expression"} is \`${text}\``,
    of: "the last expression",
    text: "Value",
    isMeasured: true,
  },
  equivalent: {
    name: "Equivalent to the starting code",
    sentence: () => "It is equivalent to the starting code",
  },
  stored: {
    name: "Stored nodes, exactly",
    sentence: (one) => `Nodes stored${within(one)}: exactly ${one.text}`,
    ...counting,
  },
  storedAtMost: {
    name: "Stored nodes, at most",
    sentence: (one) => `Nodes stored${within(one)}: at most ${one.text}`,
    ...counting,
  },
  tree: {
    name: "Nodes as a tree, exactly",
    sentence: (one) => `Nodes as a tree${within(one)}: exactly ${one.text}`,
    ...counting,
  },
  operations: {
    name: "Operations in a block, at most",
    sentence: ({ text }) => `Operations as written: at most ${text}`,
    text: "Operations",
    isMeasured: true,
  },
  length: {
    name: "Characters, at most",
    sentence: ({ text }) => `Characters in your lines, not counting spaces: at most ${text}`,
    text: "Characters",
    isMeasured: true,
  },
  prints: {
    name: "Text in the printed result",
    sentence: ({ text }) => `The result has \`${text}\``,
    text: "Text",
  },
  avoids: {
    name: "A word that may not be used",
    sentence: ({ text }) => `Your lines do not use \`${text}\``,
    text: "Word",
  },
};
