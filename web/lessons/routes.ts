import { notify } from "../app/notices";
import { query } from "../reference/query";
import { section, sections } from "./Entrance";
import { openLecture, openPage } from "./opening";
import { placeOf } from "./place";

/** Follows an address such as `#lesson/trees/2`. True when it has opened a document. */
export async function follow(fragment: string): Promise<boolean> {
  const [name, detail = "", page = "1"] = fragment.split("/");
  if (name === "lecture") {
    openLecture(Number(detail) - 1);
    return true;
  }
  const place = name === "lesson" ? placeOf(detail, Number(page) - 1) : undefined;
  if (place) {
    await openPage(place);
    return true;
  }
  if (name === "lesson") notify("There is no such lesson. Here are those that there are.");
  if (name === "reference") query.value = new URLSearchParams(`q=${detail}`).get("q") ?? "";
  section.value = sections.find((candidate) => candidate === name) ?? "lessons";
  return false;
}
