import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Field } from "../app/Field";
import { Words } from "../lessons/Snippet";
import { decodeLink, LinkError } from "../links/codec";
import { isText } from "../links/guards";
import { check } from "./checking";
import type { Exercise } from "./exercise";

interface Mark {
  fragment: string;
  student: string;
  result: "pass" | "fail" | "unread";
  reason: string;
}

async function markOf(exercise: Exercise, fragment: string): Promise<Mark> {
  try {
    const { files, main, guide } = await decodeLink(fragment);
    const named = (wanted: string) => files.find(({ name }) => name === wanted);
    const { fault } = await check(exercise, (named(exercise.main) ?? named(main))?.text ?? "");
    const student = isText(guide?.student) ? guide.student.slice(0, 60) : "";
    return { fragment, student, result: fault ? "fail" : "pass", reason: fault };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { fragment, student: "", result: "unread", reason: error.message };
  }
}

/** Checks answers against this exercise, whatever their own links say that it was. */
export function Marking({ prepare }: { prepare: () => Promise<Exercise> }): JSX.Element {
  const pasted = useSignal("");
  const marks = useSignal<Mark[]>([]);
  const status = useSignal("");
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => {
    table.current?.scrollIntoView({ block: "nearest" });
  }, [status.value]);
  const markAll = async (): Promise<void> => {
    if (status.value === "Checking…") return;
    const fragments = pasted.value.match(/(?<=#|^)v\d+\.[\w-]*/gm) ?? [];
    [marks.value, status.value] = [[], "Checking…"];
    const exercise = await prepare();
    for (const fragment of fragments)
      marks.value = [...marks.value, await markOf(exercise, fragment)];
    const passes = marks.value.filter(({ result }) => result === "pass").length;
    status.value =
      fragments.length > 0 ? `${passes} of ${fragments.length} passed` : "There is no link there.";
  };
  return (
    <details class="marking">
      <summary>For the teacher: check a class's answers</summary>
      <Field
        label="The links that were handed in"
        value={pasted.value}
        rows={3}
        isCode
        hint="Text around them is ignored. They are judged by the exercise that is open here, so open your own link, not a student's."
        onInput={(text) => {
          pasted.value = text;
        }}
      />
      <div class="actions">
        <button type="button" class="button" onClick={markAll}>
          Check them all
        </button>
        <span role="status">{status}</span>
      </div>
      {marks.value.length > 0 && (
        <table aria-label="Marks" ref={table}>
          <thead>
            <tr>
              <th>Student</th>
              <th>Result</th>
              <th>Reason</th>
            </tr>
          </thead>
          <tbody>
            {marks.value.map(({ fragment, student, result, reason }, index) => (
              <tr key={index}>
                <td>
                  <a href={`#${fragment}`} target="_blank" rel="noopener">
                    {student.trim() || `Link ${index + 1}`}
                  </a>
                </td>
                <td data-result={result}>{result}</td>
                <td>
                  <Words text={reason} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
