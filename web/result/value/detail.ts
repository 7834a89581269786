import { computed, effect, signal } from "@preact/signals";
import type { Row } from "../../../wasm";
import { follow } from "../../engine/answers";
import { selection } from "../../selection/selection";
import { selectionOf } from "../choice";
import type { Detail, DetailRequest } from "../questions";

const firstRoom = 2000;
const partRoom = 300;
const moreRoom = 3000;
export const partsAtOnce = 8;

/** How much of the selected value the reader has asked for. */
interface Reading {
  rooms: Map<number, number>;
  listedParts: number;
  /** Where a part is written out in place of its name: the pieces that lead there, as in "0/2/1". */
  expanded: string[];
}

function withParts(rooms: Map<number, number>, first: number, count: number): Map<number, number> {
  const added = Array.from({ length: count }, (_, index) => [first + index, partRoom] as const);
  return new Map([...added, ...rooms]);
}

const unread: Reading = {
  rooms: withParts(new Map([[0, firstRoom]]), 1, partsAtOnce),
  listedParts: partsAtOnce,
  expanded: [],
};

export const reading = signal(unread);

const subject = computed((): string => `${selection.value.item}\n${selection.value.field}`);
effect(() => {
  void subject.value;
  reading.value = unread;
});

export function readMore(part: number): void {
  const { rooms } = reading.value;
  reading.value = {
    ...reading.value,
    rooms: new Map(rooms).set(part, (rooms.get(part) ?? 0) + moreRoom),
  };
}

export function listMoreParts(): void {
  const { rooms, listedParts, expanded } = reading.value;
  reading.value = {
    rooms: withParts(rooms, listedParts + 1, 2 * partsAtOnce),
    listedParts: listedParts + 2 * partsAtOnce,
    expanded,
  };
}

export function toggleExpanded(path: string, part: number): void {
  const { rooms, listedParts, expanded } = reading.value;
  const others = expanded.filter((one) => one !== path);
  reading.value = {
    rooms: withParts(rooms, part, 1),
    listedParts,
    expanded: others.length < expanded.length ? others : [...others, path],
  };
}

const request = computed((): DetailRequest => {
  const { item, field, bit = 0 } = selection.value;
  return { item, field, bit, rooms: reading.value.rooms };
});

const nothing: Detail = { sharedCount: 0, parts: new Map(), bits: { width: 0, groups: [] } };

const answer = follow(request, (remote, asked) => remote.detail(asked), {
  known: (_, { item }) => (item ? undefined : nothing),
});

/** The selected row's value in full. After an edit it is the old one until the new one comes. */
export function detailOf(row: Row): Detail | undefined {
  const { item, field } = selectionOf(row);
  const { query, value } = answer.value ?? {};
  return query?.item === item && query.field === field ? value : undefined;
}
