import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  type Range,
  Virtualizer,
} from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useMemo, useReducer } from "preact/hooks";

interface Options {
  count: number;
  /** The likely height of a row. Each is measured when it is drawn. */
  rowPixels: number;
  overscan: number;
  /** A row to draw even when it is out of sight, so that it keeps the focus. */
  kept?: number;
}

/** TanStack's virtualiser, tied to the life of a component. */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  { count, rowPixels, overscan, kept }: Options,
): Virtualizer<HTMLElement, HTMLElement> {
  const [, redraw] = useReducer<number, void>((version) => version + 1, 0);
  const virtualizer = useMemo(
    () =>
      new Virtualizer<HTMLElement, HTMLElement>({
        count: 0,
        getScrollElement: () => scroller.current,
        estimateSize: () => rowPixels,
        overscan,
        paddingStart: 6,
        paddingEnd: 10,
        observeElementRect,
        observeElementOffset,
        scrollToFn: elementScroll,
        onChange: () => redraw(),
      }),
    [scroller, rowPixels, overscan],
  );
  const rangeExtractor = useCallback(
    (range: Range): number[] => {
      const indexes = defaultRangeExtractor(range);
      if (kept === undefined || kept >= range.count || indexes.includes(kept)) return indexes;
      return [...indexes, kept].sort((a, b) => a - b);
    },
    [kept],
  );
  virtualizer.setOptions({ ...virtualizer.options, count, rangeExtractor });
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}
