import type { Exercise } from "../homework/exercise";
import type { Writing } from "../homework/writing";

/** What stands beside a document. Drafts and links keep it. */
export interface Guide {
  lesson?: string;
  /** From 0. */
  page?: number;
  /** What the student has predicted on that page. */
  choice?: number;
  exercise?: Exercise;
  student?: string;
  /** A teacher's work on an exercise. The document is its solution, so no link holds this. */
  writing?: Writing;
}
