import { batch, computed, signal } from "@preact/signals";
import type { ListQuery } from "../../wasm";
import type { RowRequest } from "./questions";

/** Rows are fetched in whole blocks, so that most scrolling needs no new page. */
const blockRows = 32;
const wholeListing: ListQuery = { filter: "", opened: [], closed: [] };

export const listQuery = signal(wholeListing);
const first = signal(0);
const end = signal(2 * blockRows);

/** The rows around what is on screen. */
export const rowRequest = computed(
  (): RowRequest => ({ list: listQuery.value, first: first.value, count: end.value - first.value }),
);

export function showRows(firstVisible: number, lastVisible: number): void {
  batch(() => {
    first.value = Math.max(Math.floor(firstVisible / blockRows) - 1, 0) * blockRows;
    end.value = (Math.floor(lastVisible / blockRows) + 2) * blockRows;
  });
}

export function setFilter(filter: string): void {
  listQuery.value = { ...listQuery.value, filter };
}

export function setOpen(item: string, open: boolean): void {
  const { filter, opened, closed } = listQuery.value;
  const others = (keys: string[]): string[] => keys.filter((key) => key !== item);
  listQuery.value = open
    ? { filter, opened: [...others(opened), item], closed: others(closed) }
    : { filter, opened: others(opened), closed: [...others(closed), item] };
}

export function resetListing(): void {
  listQuery.value = wholeListing;
}
